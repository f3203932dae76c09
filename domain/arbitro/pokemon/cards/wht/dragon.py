"""White Flare: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import ignoring, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads

DRUDDIGON = pokemon(
    "WHT_71", "Druddigon", "Dragon", "Basic", hp=120, retreat=2,
    attacks=[
        attack("Shred", "C", 40, ignoring("effects")),
        attack("Ambush", "RWC", 90, on_heads(plus(60))),
    ],
)
