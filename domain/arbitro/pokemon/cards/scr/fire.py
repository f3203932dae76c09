"""Stellar Crown: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads

SCORBUNNY = pokemon(
    "SCR_26", "Scorbunny", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[attack("Quick Attack", "C", 10, on_heads(plus(10)))],
)

RABOOT = pokemon(
    "SCR_27", "Raboot", "Fire", "Stage1", "Scorbunny", hp=90, retreat=1, weakness="Water",
    attacks=[attack("Low Sweep", "R", 30), attack("Combustion", "RCC", 60)],
)
