"""Surging Sparks."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import stadium
from arbitro.pokemon.vocabulary.changes import gets_hp
from arbitro.pokemon.vocabulary.selectors import EACH_POKEMON, STAGE_2

GRAVITY_MOUNTAIN = stadium(
    "SSP_177", "Gravity Mountain",
    continuous(EACH_POKEMON & STAGE_2, gets_hp(-30)),
)
