"""Destined Rivals: Energy."""

from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.kinds import owned_by

TEAM_ROCKETS_ENERGY = special_energy(
    "DRI_182", "Team Rocket's Energy", ("PD", "PD"), only_on=owned_by("Team Rocket"),
)
