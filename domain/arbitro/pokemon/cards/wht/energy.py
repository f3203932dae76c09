"""White Flare: Energy."""

from arbitro.pokemon.vocabulary.card_types import colorless_unless_on, special_energy
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import EVOLUTION
from arbitro.pokemon.vocabulary.selectors import THIS_CARD
from arbitro.pokemon.vocabulary.triggers import at_end_of_your_turn

IGNITION_ENERGY = special_energy(
    "WHT_86", "Ignition Energy",
    colorless_unless_on(EVOLUTION, ("C", "C", "C")),
    at_end_of_your_turn(discard(THIS_CARD)),
)
