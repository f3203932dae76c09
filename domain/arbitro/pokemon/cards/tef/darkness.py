"""Temporal Forces: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC, EX, OPPONENTS
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THAT_POKEMON,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import whenever

GENGAR_EX = pokemon(
    "TEF_104", "Gengar ex", "Darkness", "Stage2", "Haunter", hp=310, retreat=2, weakness="Fighting",
    tags=["ex"],
    abilities=[
        whenever(
            "energy-attached",
            OPPONENTS_POKEMON,
            put_counters(2, THAT_POKEMON),
            name="Gnawing Curse", from_hand=True,
        ),
    ],
    attacks=[
        attack(
            "Tricky Steps", "DD", 160,
            may(attach(a(energy_on(OPPONENTS_ACTIVE)), to=a(OPPONENTS_BENCH))),
        ),
    ],
)

FARIGIRAF_EX = pokemon(
    "TEF_108", "Farigiraf ex", "Darkness", "Stage1", "Girafarig", hp=260, retreat=2,
    weakness="Grass", tags=["ex", "Tera"],
    abilities=[continuous(THIS, safe_from_damage(OPPONENTS & BASIC & EX), name="Armor Tail")],
    attacks=[attack("Dirty Beam", "PCC", 160, damage_to(30, a(OPPONENTS_BENCH)))],
)
