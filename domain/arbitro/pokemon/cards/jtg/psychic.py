"""Journey Together: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import is_weak_to
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.hand import see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC, of_type
from arbitro.pokemon.vocabulary.selectors import (
    BOTH_BENCHES,
    IN_OPPONENTS_HAND,
    OPPONENTS_POKEMON,
    THIS,
)
from arbitro.pokemon.vocabulary.targets import any_number
from arbitro.pokemon.vocabulary.triggers import when_evolved

LILLIES_CLEFAIRY_EX = pokemon(
    "JTG_56", "Lillie's Clefairy ex", "Psychic", "Basic", hp=190, retreat=1, weakness="Metal",
    tags=["ex"],
    abilities=[
        continuous(OPPONENTS_POKEMON & of_type("Dragon"), is_weak_to("Psychic"), name="Fairy Zone"),
    ],
    attacks=[attack("Full Moon Rondo", "PC", 20, plus(20, per=BOTH_BENCHES))],
)

LILLIES_CUTIEFLY = pokemon(
    "JTG_66", "Lillie's Cutiefly", "Psychic", "Basic", hp=30, retreat=0, weakness="Metal",
    attacks=[attack("Hold Still", "P", 0, heal(10, THIS))],
)

LILLIES_RIBOMBEE = pokemon(
    "JTG_67", "Lillie's Ribombee", "Psychic", "Stage1", "Lillie's Cutiefly", hp=70, retreat=0,
    weakness="Metal",
    abilities=[
        when_evolved(
            "Inviting Wink",
            see_opponents_hand(bench(any_number(IN_OPPONENTS_HAND & BASIC), opponents=True)),
        ),
    ],
    attacks=[attack("Magical Shot", "P", 50)],
)
