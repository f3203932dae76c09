"""Phantasmal Flames: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.selectors import THIS
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.triggers import when_evolved, when_knocked_out

TRAPINCH = pokemon(
    "PFL_51", "Trapinch", "Fighting", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Double Headbutt", "F", 10, times_heads(2))],
)

VIBRAVA = pokemon(
    "PFL_52", "Vibrava", "Fighting", "Stage1", "Trapinch", hp=90, retreat=1, weakness="Grass",
    attacks=[attack("Super Vibration", "FF", 60)],
)

FLYGON = pokemon(
    "PFL_53", "Flygon", "Fighting", "Stage2", "Vibrava", hp=150, retreat=1, weakness="Grass",
    abilities=[
        when_evolved("Sandy Flapping", mill(2)),
        when_knocked_out(mill(2), name="Sandy Flapping", pokemon=THIS & ACTIVE, optional=True),
    ],
    attacks=[attack("Cutting Wind", "FF", 130)],
)
