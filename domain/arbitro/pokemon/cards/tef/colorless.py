"""Temporal Forces: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search, shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import draw, see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import IN_DECK, THIS
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.targets import up_to

HOOTHOOT = pokemon(
    "TEF_126", "Hoothoot", "Colorless", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Silent Wing", "CC", 20, see_opponents_hand())],
)

DUNSPARCE = pokemon(
    "TEF_128", "Dunsparce", "Colorless", "Basic", hp=60, retreat=0, weakness="Fighting",
    attacks=[
        attack("Gnaw", "C", 10),
        attack("Dig", "CC", 30, on_heads(guards(*safe_from_attacks()))),
    ],
)

DUDUNSPARCE = pokemon(
    "TEF_129", "Dudunsparce", "Colorless", "Stage1", "Dunsparce", hp=140, retreat=3,
    weakness="Fighting",
    abilities=[ability("Run Away Draw", if_you_do(draw(3), shuffle_into_deck(THIS)))],
    attacks=[attack("Land Crush", "CCC", 90)],
)

CHATOT = pokemon(
    "TEF_132", "Chatot", "Colorless", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("A Cappella", "C", 0, search(bench(up_to(3, IN_DECK & BASIC)))),
        attack("Gust", "C", 20),
    ],
)
