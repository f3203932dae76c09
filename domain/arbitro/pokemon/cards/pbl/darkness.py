"""Pitch Black: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring, nothing_unless, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_more_damage
from arbitro.pokemon.vocabulary.conditions import at_least, not_
from arbitro.pokemon.vocabulary.deck import search_for, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.kinds import ITEM, SPECIAL_ENERGY, named
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import DAMAGED, HAS_A_CONDITION, affected_by, holding
from arbitro.pokemon.vocabulary.targets import a

MEGA_DARKRAI_EX = pokemon(
    "PBL_48", "Mega Darkrai ex", "Darkness", "Basic", hp=280, retreat=2, weakness="Grass",
    tags=["ex", "Mega"],
    attacks=[
        attack("Dusk Raid", "DD", 110, if_(YOUR_BENCH & DAMAGED, plus(110))),
        attack("Abyss Eye", "DDD", 0, knock_out(OPPONENTS_ACTIVE & HAS_A_CONDITION)),
    ],
)

VULLABY = pokemon(
    "PBL_49", "Vullaby", "Darkness", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Flap", "D", 10), attack("Gust", "DC", 20)],
)

MANDIBUZZ = pokemon(
    "PBL_50", "Mandibuzz", "Darkness", "Stage1", "Vullaby", hp=120, retreat=2, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Bone Sniper", "D", 0, damage_to(70, a(OPPONENTS_POKEMON & holding(SPECIAL_ENERGY))),
        ),
        attack("Blasting Wind", "DDC", 120),
    ],
)

INKAY = pokemon(
    "PBL_51", "Inkay", "Darkness", "Basic", hp=60, retreat=1, weakness="Grass",
    attacks=[attack("Procurement", "D", 0, search_for(ITEM)), attack("Spinning Attack", "DD", 30)],
)

MALAMAR = pokemon(
    "PBL_52", "Malamar", "Darkness", "Stage1", "Inkay", hp=120, retreat=2, weakness="Grass",
    attacks=[
        attack("Perplex", "D", 0, inflict("confused")),
        attack("Brain Crush", "D", 130, nothing_unless(OPPONENTS_ACTIVE & affected_by("confused"))),
    ],
)

NICKIT = pokemon(
    "PBL_53", "Nickit", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Gnaw", "D", 10), attack("Rear Kick", "DC", 30)],
)

THIEVUL = pokemon(
    "PBL_54", "Thievul", "Darkness", "Stage1", "Nickit", hp=100, retreat=1, weakness="Grass",
    attacks=[
        attack("Skill Thief", "CC", 0, if_(not_(IN_HAND), use_an_attack_of(OPPONENTS_POKEMON))),
        attack("Sharp Fang", "DCC", 80),
    ],
)

MORPEKO_EX = pokemon(
    "PBL_55", "Morpeko ex", "Darkness", "Basic", hp=180, retreat=1, weakness="Grass", tags=["ex"],
    attacks=[
        attack("Wheely Draw", "D", 0, shuffle_hand_into_deck(), draw(6)),
        attack("Hangry Blaster", "DD", 40, plus(40, per=counters_on(THIS))),
    ],
)

ZARUDE = pokemon(
    "PBL_56", "Zarude", "Darkness", "Basic", hp=130, retreat=2, weakness="Grass",
    attacks=[
        attack("Overhead Throw", "D", 30, damage_to(30, a(YOUR_BENCH))),
        attack(
            "Shadowy Whip", "DDD", 100,
            if_(energy_on(YOUR_BENCH) & named("Shadowy Darkness Energy"), plus(70)),
        ),
    ],
)

MASCHIFF = pokemon(
    "PBL_57", "Maschiff", "Darkness", "Basic", hp=70, retreat=2, weakness="Grass",
    attacks=[attack("Bite", "DD", 40)],
)

MABOSSTIFF = pokemon(
    "PBL_58", "Mabosstiff", "Darkness", "Stage1", "Maschiff", hp=140, retreat=3, weakness="Grass",
    attacks=[
        attack("Bite", "DD", 60),
        attack("Plunging Headbutt", "DDD", 210, guards(takes_more_damage(100))),
    ],
)

CHI_YU = pokemon(
    "PBL_59", "Chi-Yu", "Darkness", "Basic", hp=90, retreat=1, weakness="Grass",
    attacks=[
        attack(
            "Whirling Envy", "D", 20,
            if_(at_least(2, counters_on(THIS)), plus(90)),
            ignoring("weakness"),
        ),
    ],
)
