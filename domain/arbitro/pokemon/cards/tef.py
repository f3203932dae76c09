"""Temporal Forces."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, whenever
from arbitro.pokemon.vocabulary.card_types import item, pokemon
from arbitro.pokemon.vocabulary.conditions import in_opponents_turn
from arbitro.pokemon.vocabulary.counters import inflict
from arbitro.pokemon.vocabulary.hand_and_deck import draw, search, shuffle_into_deck
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.selectors import BASIC, IN_DECK, OPPONENTS, THIS, printed_hp_at_most
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.targets import up_to

MAGCARGO = pokemon(
    "TEF_29", "Magcargo", "Fire", "Stage1", "Slugma", hp=120, retreat=4, weakness="Water",
    abilities=[
        whenever(
            "moved-to-bench", OPPONENTS, inflict("burned"), name="Lava Zone",
            provided=in_opponents_turn,
        ),
    ],
    attacks=[attack("Heat Blast", "RCC", 100)],
)

DUDUNSPARCE = pokemon(
    "TEF_129", "Dudunsparce", "Colorless", "Stage1", "Dunsparce", hp=140, retreat=3,
    weakness="Fighting",
    abilities=[ability("Run Away Draw", if_you_do(draw(3), shuffle_into_deck(THIS)))],
    attacks=[attack("Land Crush", "CCC", 90)],
)

BUDDY_BUDDY_POFFIN = item(
    "TEF_144", "Buddy-Buddy Poffin",
    search(bench(up_to(2, IN_DECK & BASIC & printed_hp_at_most(70)))),
)
