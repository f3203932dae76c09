"""Mega Evolution: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.hand import discard, see_opponents_hand
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, OPPONENTS_ACTIVE
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a

MEGA_ABSOL_EX = pokemon(
    "MEG_86", "Mega Absol ex", "Darkness", "Basic", hp=280, retreat=2, weakness="Grass",
    tags=["ex", "Mega"],
    attacks=[
        attack(
            "Terminal Period", "DC", 0,
            if_(is_exactly(6, counters_on(OPPONENTS_ACTIVE)), knock_out(OPPONENTS_ACTIVE)),
        ),
        attack("Claw of Darkness", "DDC", 200, see_opponents_hand(discard(a(IN_OPPONENTS_HAND)))),
    ],
)

YVELTAL = pokemon(
    "MEG_88", "Yveltal", "Darkness", "Basic", hp=110, retreat=0, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Clutch", "D", 20, traps()), attack("Dark Feather", "DDC", 110)],
)
