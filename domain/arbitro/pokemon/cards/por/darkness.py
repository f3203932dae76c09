"""Perfect Order: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import discard, put_in_hand
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THIS,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.status import hp_left_at_most
from arbitro.pokemon.vocabulary.triggers import when_knocked_out

GENGAR = pokemon(
    "POR_50", "Gengar", "Darkness", "Stage2", "Haunter", hp=130, retreat=1, weakness="Fighting",
    abilities=[
        when_knocked_out(
            discard(energy_on(THIS) | tools_on(THIS)), put_in_hand(THIS), name="Infinite Shadow",
        ),
    ],
    attacks=[attack("Mind Jack", "D", 10, plus(30, per=OPPONENTS_BENCH))],
)

YVELTAL_EX = pokemon(
    "POR_53", "Yveltal ex", "Darkness", "Basic", hp=210, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30), tags=["ex"],
    attacks=[
        attack("Soul Destroyer", "DDC", 0, knock_out(OPPONENTS_POKEMON & hp_left_at_most(50))),
        attack("Dark Strike", "DDC", 210, rests("Dark Strike")),
    ],
)
