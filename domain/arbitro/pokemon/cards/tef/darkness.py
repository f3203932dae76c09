"""Temporal Forces: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import move_any_counters, put_counters
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, force_switch
from arbitro.pokemon.vocabulary.kinds import ANCIENT, BASIC, EX, OPPONENTS
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THAT_POKEMON,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import whenever

EKANS = pokemon(
    "TEF_100", "Ekans", "Darkness", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[
        attack("Poison Blend", "D", 0, on_heads(inflict("confused", "poisoned"))),
        attack("Bite", "DD", 30),
    ],
)

ARBOK = pokemon(
    "TEF_101", "Arbok", "Darkness", "Stage1", "Ekans", hp=130, retreat=2, weakness="Fighting",
    attacks=[
        attack("Panic Poison", "D", 0, inflict("burned", "confused", "poisoned")),
        attack("Darkness Fang", "DD", 70),
    ],
)

GASTLY = pokemon(
    "TEF_102", "Gastly", "Darkness", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[
        attack("Mysterious Beam", "D", 0, on_heads(discard(a(energy_on(OPPONENTS_ACTIVE))))),
        attack("Suffocating Gas", "DD", 30),
    ],
)

HAUNTER = pokemon(
    "TEF_103", "Haunter", "Darkness", "Stage1", "Gastly", hp=90, retreat=1, weakness="Fighting",
    attacks=[attack("Super Poison Breath", "DD", 30, inflict("poisoned"))],
)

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

POOCHYENA = pokemon(
    "TEF_105", "Poochyena", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Gnaw Off", "DC", 30, on_heads(plus(20)))],
)

MIGHTYENA = pokemon(
    "TEF_106", "Mightyena", "Darkness", "Stage1", "Poochyena", hp=120, retreat=2, weakness="Grass",
    attacks=[attack("Kick Away", "DC", 50, force_switch()), attack("Sharp Fang", "DDC", 130)],
)

SABLEYE = pokemon(
    "TEF_107", "Sableye", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[
        attack("Claw Slash", "D", 20),
        attack("Damage Collection", "CC", 0, move_any_counters(OPPONENTS_BENCH, OPPONENTS_ACTIVE)),
    ],
)

FARIGIRAF_EX = pokemon(
    "TEF_108", "Farigiraf ex", "Darkness", "Stage1", "Girafarig", hp=260, retreat=2,
    weakness="Grass", tags=["ex", "Tera"],
    abilities=[continuous(THIS, safe_from_damage(OPPONENTS & BASIC & EX), name="Armor Tail")],
    attacks=[attack("Dirty Beam", "PCC", 160, damage_to(30, a(OPPONENTS_BENCH)))],
)

ROARING_MOON = pokemon(
    "TEF_109", "Roaring Moon", "Darkness", "Basic", hp=140, retreat=2, weakness="Grass",
    tags=["Ancient"],
    attacks=[
        attack("Vengeance Fletching", "DD", 70, plus(10, per=IN_DISCARD & ANCIENT)),
        attack("Speed Wing", "DCCC", 120),
    ],
)
