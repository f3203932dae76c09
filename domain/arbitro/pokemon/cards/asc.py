"""Ascended Heroes."""

from arbitro.pokemon.vocabulary.card_types import item
from arbitro.pokemon.vocabulary.hand_and_deck import search_for
from arbitro.pokemon.vocabulary.selectors import POKEMON, RULE_BOX

POKE_PAD = item("ASC_198", "Poké Pad", search_for(POKEMON & ~RULE_BOX))
