"""Temporal Forces: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.in_play import attach, switch_in
from arbitro.pokemon.vocabulary.kinds import STADIUM
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.status import BENCHED
from arbitro.pokemon.vocabulary.targets import any_number
from arbitro.pokemon.vocabulary.triggers import when_played

COTTONEE = pokemon(
    "TEF_14", "Cottonee", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Triple Spin", "G", 10, times_heads(3))],
)

SAWSBUCK = pokemon(
    "TEF_17", "Sawsbuck", "Grass", "Stage1", "Deerling", hp=130, retreat=2, weakness="Fire",
    abilities=[ability("Changing Seasons", search_for(STADIUM))],
    attacks=[attack("Superpowered Horns", "GCC", 110)],
)

RELLOR = pokemon(
    "TEF_23", "Rellor", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Slight Intrusion", "C", 30, recoil(10))],
)

RABSCA = pokemon(
    "TEF_24", "Rabsca", "Grass", "Stage1", "Rellor", hp=70, retreat=1, weakness="Fire",
    abilities=[continuous(YOUR_BENCH, *safe_from_attacks(), name="Spherical Shield")],
    attacks=[attack("Psychic", "G", 10, plus(30, per=amount_of_energy(OPPONENTS_ACTIVE)))],
)

IRON_LEAVES_EX = pokemon(
    "TEF_25", "Iron Leaves ex", "Grass", "Basic", hp=220, retreat=1, weakness="Fire",
    tags=["ex", "Future"],
    abilities=[
        when_played(
            "Rapid Vernier",
            if_you_do(
                switch_in(THIS & BENCHED),
                attach(any_number(energy_on(YOUR_POKEMON & ~THIS)), to=THIS),
            ),
        ),
    ],
    attacks=[attack("Prism Edge", "GGC", 180, rests())],
)
