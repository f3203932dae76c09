"""Prismatic Evolutions: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import ATTACKS_TWICE
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import STADIUM_IN_PLAY, THIS

SEAKING = pokemon(
    "PRE_21", "Seaking", "Water", "Stage1", "Goldeen", hp=110, retreat=1, weakness="Lightning",
    abilities=[
        continuous(
            THIS,
            ATTACKS_TWICE,
            name="Festival Lead", provided=STADIUM_IN_PLAY & named("Festival Grounds"),
        ),
    ],
    attacks=[attack("Rapid Draw", "C", 60, draw(2))],
)
