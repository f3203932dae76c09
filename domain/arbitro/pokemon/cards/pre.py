"""Prismatic Evolutions."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import CANNOT_BE_PLAYED, rule_for_opponents_next_turn
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, ITEM
from arbitro.pokemon.vocabulary.sequencing import on_heads

BUDEW = pokemon(
    "PRE_4", "Budew", "Grass", "Basic", hp=30, retreat=0, weakness="Fire",
    attacks=[
        attack(
            "Itchy Pollen", "", 10,
            rule_for_opponents_next_turn(IN_OPPONENTS_HAND & ITEM, CANNOT_BE_PLAYED),
        ),
    ],
)

RIOLU = pokemon(
    "PRE_50", "Riolu", "Fighting", "Basic", hp=70, retreat=1, weakness="Psychic",
    attacks=[attack("Quick Attack", "F", 10, on_heads(plus(20)))],
)
