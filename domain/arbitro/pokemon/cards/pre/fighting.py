"""Prismatic Evolutions: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads

RIOLU = pokemon(
    "PRE_50", "Riolu", "Fighting", "Basic", hp=70, retreat=1, weakness="Psychic",
    attacks=[attack("Quick Attack", "F", 10, on_heads(plus(20)))],
)
