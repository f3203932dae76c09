"""Surging Sparks: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH
from arbitro.pokemon.vocabulary.targets import exactly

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
