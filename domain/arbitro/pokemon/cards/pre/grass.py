"""Prismatic Evolutions: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.kinds import ITEM
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, YOUR_BENCH

BUDEW = pokemon(
    "PRE_4", "Budew", "Grass", "Basic", hp=30, retreat=0, weakness="Fire",
    attacks=[attack("Itchy Pollen", "", 10, locks(ITEM))],
)

LEAFEON_EX = pokemon(
    "PRE_6", "Leafeon ex", "Grass", "Stage1", "Eevee", hp=270, retreat=2, weakness="Fire",
    tags=["ex", "Tera"],
    attacks=[
        attack("Verdant Storm", "GC", 60, times(amount_of_energy(OPPONENTS_POKEMON))),
        attack("Moss Agate", "GRW", 230, heal(100, YOUR_BENCH)),
    ],
)
