"""Journey Together: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.kinds import of_type
from arbitro.pokemon.vocabulary.selectors import ATTACKING, THIS, YOUR_POKEMON
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.triggers import when_knocked_out

LILLIGANT = pokemon(
    "JTG_7", "Lilligant", "Grass", "Stage1", "Petilil", hp=110, retreat=2, weakness="Fire",
    abilities=[
        continuous(YOUR_POKEMON & of_type("Grass", "Fire"), does_more_damage(20), name="Sunny Day"),
    ],
    attacks=[attack("Spinning Attack", "GCC", 60)],
)

MARACTUS = pokemon(
    "JTG_8", "Maractus", "Grass", "Basic", hp=110, retreat=2, weakness="Fire",
    abilities=[
        when_knocked_out(
            put_counters(6, ATTACKING), name="Exploding Needles", pokemon=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Corner", "C", 20, traps())],
)
