"""Prismatic Evolutions: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.kinds import ITEM
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS, YOUR_BENCH

EXEGGCUTE = pokemon(
    "PRE_1", "Exeggcute", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Ram", "GC", 30)],
)

EXEGGUTOR = pokemon(
    "PRE_2", "Exeggutor", "Grass", "Stage1", "Exeggcute", hp=140, retreat=3, weakness="Fire",
    attacks=[attack("Mega Drain", "GC", 50, heal(30, THIS)), attack("Solar Beam", "GGC", 130)],
)

PINSIR = pokemon(
    "PRE_3", "Pinsir", "Grass", "Basic", hp=120, retreat=2, weakness="Fire",
    attacks=[attack("Slash", "GC", 60)],
)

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
