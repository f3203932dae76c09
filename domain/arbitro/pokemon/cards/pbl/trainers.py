"""Pitch Black: Trainers."""

from arbitro.pokemon.vocabulary.card_types import item
from arbitro.pokemon.vocabulary.kinds import of_type
from arbitro.pokemon.vocabulary.selectors import BOTH_ACTIVE
from arbitro.pokemon.vocabulary.special_conditions import inflict

DARK_BELL = item("PBL_75", "Dark Bell", inflict("confused", on=BOTH_ACTIVE & ~of_type("Darkness")))
