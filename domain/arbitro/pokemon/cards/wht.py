"""White Flare."""

from arbitro.pokemon.vocabulary.card_types import supporter
from arbitro.pokemon.vocabulary.hand_and_deck import search_for
from arbitro.pokemon.vocabulary.selectors import ENERGY_CARD, EVOLUTION

HILDA = supporter("WHT_84", "Hilda", search_for(EVOLUTION, ENERGY_CARD))
