"""Temporal Forces: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.counters import spread_counters
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, FUTURE, named, of_type
from arbitro.pokemon.vocabulary.prohibitions import loses_abilities
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import exactly

GIRAFARIG = pokemon(
    "TEF_66", "Girafarig", "Psychic", "Basic", hp=90, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Psychic Assault", "PC", 20, plus(10, per=counters_on(OPPONENTS_ACTIVE)))],
)

BRONZOR = pokemon(
    "TEF_68", "Bronzor", "Psychic", "Basic", hp=80, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Mirror Attack", "P", 10, if_(OPPONENTS_ACTIVE & of_type("Psychic"), plus(30))),
    ],
)

BRONZONG = pokemon(
    "TEF_69", "Bronzong", "Psychic", "Stage1", "Bronzor", hp=110, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Evolution Jammer", "P", 30, locks(EVOLUTION)),
        attack("Super Psy Bolt", "PCC", 100),
    ],
)

BEHEEYEM = pokemon(
    "TEF_74", "Beheeyem", "Psychic", "Stage1", "Elgyem", hp=100, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Cosmic Beatdown", "P", 20, times(YOUR_POKEMON))],
)

FLUTTER_MANE = pokemon(
    "TEF_78", "Flutter Mane", "Psychic", "Basic", hp=90, retreat=1, weakness="Metal",
    tags=["Ancient"],
    abilities=[
        continuous(
            OPPONENTS_ACTIVE,
            loses_abilities(lambda text: text.name != "Midnight Fluttering"),
            name="Midnight Fluttering", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Hex Hurl", "CCC", 90, spread_counters(2, OPPONENTS_BENCH))],
)

IRON_CROWN_EX = pokemon(
    "TEF_81", "Iron Crown ex", "Psychic", "Basic", hp=220, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30), tags=["ex", "Future"],
    abilities=[
        continuous(
            YOUR_POKEMON & FUTURE & ~named("Iron Crown ex"),
            does_more_damage(20),
            name="Cobalt Command",
        ),
    ],
    attacks=[
        attack(
            "Twin Shotels", "PCC", 0,
            damage_to(50, exactly(2, OPPONENTS_POKEMON)),
            ignoring("weakness", "resistance", "effects"),
        ),
    ],
)
