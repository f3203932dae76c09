"""Phantasmal Flames."""

from arbitro.pokemon.vocabulary.card_types import supporter
from arbitro.pokemon.vocabulary.hand_and_deck import search_for
from arbitro.pokemon.vocabulary.selectors import BASIC, STAGE_1, STAGE_2

DAWN = supporter("PFL_87", "Dawn", search_for(BASIC, STAGE_1, STAGE_2))
