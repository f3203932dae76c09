"""Scarlet & Violet."""

from arbitro.pokemon.vocabulary.abilities import discarding
from arbitro.pokemon.vocabulary.card_types import basic_energy_card, item
from arbitro.pokemon.vocabulary.hand_and_deck import discard, search_for
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, POKEMON, energy_on
from arbitro.pokemon.vocabulary.sequencing import on_heads
from arbitro.pokemon.vocabulary.targets import a

CRUSHING_HAMMER = item(
    "SVI_168", "Crushing Hammer",
    on_heads(discard(a(energy_on(OPPONENTS_POKEMON)))),
)

ULTRA_BALL = item("SVI_196", "Ultra Ball", search_for(POKEMON), requires=[discarding(2)])

BASIC_LIGHTNING_ENERGY = basic_energy_card("SVI_257", "Lightning")

BASIC_FIGHTING_ENERGY = basic_energy_card("SVI_258", "Fighting")
