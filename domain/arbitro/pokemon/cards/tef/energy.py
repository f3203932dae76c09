"""Temporal Forces: Energy."""

from arbitro.pokemon.energy_types import EVERY_TYPE
from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import colorless_unless_on, special_energy
from arbitro.pokemon.vocabulary.kinds import STAGE_2
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import THIS

MIST_ENERGY = special_energy(
    "TEF_161", "Mist Energy", ("C",), continuous(THIS, safe_from_effects()),
)

NEO_UPPER_ENERGY = special_energy(
    "TEF_162", "Neo Upper Energy",
    colorless_unless_on(STAGE_2, (EVERY_TYPE, EVERY_TYPE)),
    tags=["ACE SPEC"],
)
