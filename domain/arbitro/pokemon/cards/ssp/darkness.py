"""Surging Sparks: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import damage_to, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import ENERGY_CARD
from arbitro.pokemon.vocabulary.selectors import (
    IN_OPPONENTS_DISCARD,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
)
from arbitro.pokemon.vocabulary.targets import a, exactly, up_to

DEINO = pokemon(
    "SSP_117", "Deino", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Stomp Off", "D", 0, mill(1)), attack("Bite", "DC", 20)],
)

ZWEILOUS = pokemon(
    "SSP_118", "Zweilous", "Darkness", "Stage1", "Deino", hp=100, retreat=2, weakness="Grass",
    attacks=[attack("Stomp Off", "D", 0, mill(2)), attack("Darkness Fang", "DCC", 60)],
)

HYDREIGON_EX = pokemon(
    "SSP_119", "Hydreigon ex", "Darkness", "Stage2", "Zweilous", hp=330, retreat=3,
    weakness="Grass", tags=["ex", "Tera"],
    attacks=[
        attack("Crashing Headbutt", "DC", 200, mill(3)),
        attack("Obsidian", "PDMC", 130, damage_to(130, exactly(2, OPPONENTS_BENCH))),
    ],
)

SHROODLE = pokemon(
    "SSP_120", "Shroodle", "Darkness", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[attack("Spray Fluid", "D", 20)],
)

GRAFAIAI = pokemon(
    "SSP_121", "Grafaiai", "Darkness", "Stage1", "Shroodle", hp=100, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Mischievous Painting", "C", 0,
            attach(up_to(3, IN_OPPONENTS_DISCARD & ENERGY_CARD), to=a(OPPONENTS_POKEMON)),
        ),
        attack("Energized Graffiti", "DD", 40, times(amount_of_energy(OPPONENTS_POKEMON))),
    ],
)
