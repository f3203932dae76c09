"""Surging Sparks: Energy."""

from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.triggers import when_attached

ENRICHING_ENERGY = special_energy(
    "SSP_191", "Enriching Energy", ("C",), when_attached(draw(4)), tags=["ACE SPEC"],
)
