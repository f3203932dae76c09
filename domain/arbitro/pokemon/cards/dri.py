"""Destined Rivals."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import stadium
from arbitro.pokemon.vocabulary.changes import HAS_NO_ABILITIES
from arbitro.pokemon.vocabulary.selectors import EACH_POKEMON, of_type

TEAM_ROCKETS_WATCHTOWER = stadium(
    "DRI_180", "Team Rocket's Watchtower",
    continuous(EACH_POKEMON & of_type("Colorless"), HAS_NO_ABILITIES),
)
