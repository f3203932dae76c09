"""Black Bolt: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.protections import safe_from_attacks

PETILIL = pokemon(
    "BLK_6", "Petilil", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[
        attack("Hide", "C", 0, on_heads(guards(*safe_from_attacks()))),
        attack("Leafage", "G", 10),
    ],
)
