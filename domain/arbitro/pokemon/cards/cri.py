"""Chaos Rising."""

from arbitro.pokemon.vocabulary.abilities import only_if
from arbitro.pokemon.vocabulary.card_types import item
from arbitro.pokemon.vocabulary.conditions import is_at_most, opponents_prizes
from arbitro.pokemon.vocabulary.hand_and_deck import draw, shuffle_hand_under_deck
from arbitro.pokemon.vocabulary.sequencing import if_you_do, opponent

SPECIAL_RED_CARD = item(
    "CRI_82", "Special Red Card",
    opponent(if_you_do(shuffle_hand_under_deck(), draw(3))),
    requires=[only_if(is_at_most(3, opponents_prizes))],
)
