"""Black Bolt: Energy."""

from arbitro.pokemon.energy_types import EVERY_TYPE
from arbitro.pokemon.vocabulary.card_types import colorless_unless_on, special_energy
from arbitro.pokemon.vocabulary.kinds import BASIC

PRISM_ENERGY = special_energy("BLK_86", "Prism Energy", colorless_unless_on(BASIC, (EVERY_TYPE,)))
