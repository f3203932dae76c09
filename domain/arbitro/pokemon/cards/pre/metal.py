"""Prismatic Evolutions: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon

BRONZOR = pokemon(
    "PRE_66", "Bronzor", "Metal", "Basic", hp=70, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Hammer In", "MC", 20)],
)
