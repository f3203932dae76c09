"""Prismatic Evolutions: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.selectors import IN_DECK, YOUR_POKEMON
from arbitro.pokemon.vocabulary.targets import a, up_to

FLAREON_EX = pokemon(
    "PRE_14", "Flareon ex", "Fire", "Stage1", "Eevee", hp=270, retreat=2, weakness="Water",
    tags=["ex", "Tera"],
    attacks=[
        attack(
            "Burning Charge", "RC", 130,
            search(attach(up_to(2, IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON), together=True)),
        ),
        attack("Carnelian", "RWL", 280, rests()),
    ],
)

LITLEO = pokemon(
    "PRE_15", "Litleo", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[attack("Combustion", "R", 10), attack("Headbutt", "RRC", 50)],
)

PYROAR = pokemon(
    "PRE_16", "Pyroar", "Fire", "Stage1", "Litleo", hp=120, retreat=2, weakness="Water",
    attacks=[attack("Fire Mane", "RC", 50), attack("Flame Tackle", "RRC", 160, rests())],
)
