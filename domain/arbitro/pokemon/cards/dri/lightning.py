"""Destined Rivals: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import has_extra_energy
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search_for, shuffle_into_deck
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import EX, ITEM, OPPONENTS, named
from arbitro.pokemon.vocabulary.selectors import (
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THAT_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, at_random, exactly
from arbitro.pokemon.vocabulary.triggers import whenever

ELECTABUZZ = pokemon(
    "DRI_68", "Electabuzz", "Lightning", "Basic", hp=90, retreat=2, weakness="Fighting",
    attacks=[attack("Electroslug", "LC", 50)],
)

ELECTIVIRE_EX = pokemon(
    "DRI_69", "Electivire ex", "Lightning", "Stage1", "Electabuzz", hp=280, retreat=4,
    weakness="Fighting", tags=["ex"],
    attacks=[
        attack("Dual Bolt", "LC", 0, damage_to(50, exactly(2, OPPONENTS_POKEMON))),
        attack("High-Voltage Press", "LLC", 180, if_(has_extra_energy(2), plus(100))),
    ],
)

TEAM_ROCKETS_ZAPDOS = pokemon(
    "DRI_70", "Team Rocket's Zapdos", "Lightning", "Basic", hp=120, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Jamming Wing", "CC", 30,
            may(attach(a(energy_on(OPPONENTS_ACTIVE)), to=a(OPPONENTS_BENCH))),
        ),
        attack(
            "Wicked Thunder", "LCC", 60,
            if_(energy_on(THIS) & named("Team Rocket's Energy"), plus(60)),
        ),
    ],
)

ETHANS_PICHU = pokemon(
    "DRI_71", "Ethan's Pichu", "Lightning", "Basic", hp=30, retreat=0, weakness="Fighting",
    attacks=[attack("Zapping Draw", "", 30, draw(1))],
)

TEAM_ROCKETS_MAREEP = pokemon(
    "DRI_72", "Team Rocket's Mareep", "Lightning", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[attack("Procurement", "C", 0, search_for(ITEM)), attack("Tiny Bolt", "L", 10)],
)

TEAM_ROCKETS_FLAAFFY = pokemon(
    "DRI_73", "Team Rocket's Flaaffy", "Lightning", "Stage1", "Team Rocket's Mareep", hp=90,
    retreat=2, weakness="Fighting",
    attacks=[attack("Thunder Shock", "LC", 50, on_heads(inflict("paralyzed")))],
)

TEAM_ROCKETS_AMPHAROS = pokemon(
    "DRI_74", "Team Rocket's Ampharos", "Lightning", "Stage2", "Team Rocket's Flaaffy", hp=140,
    retreat=2, weakness="Fighting",
    abilities=[
        whenever(
            "evolved",
            OPPONENTS,
            put_counters(4, THAT_POKEMON),
            name="Darkest Impulse", from_hand=True, stacks=False,
        ),
    ],
    attacks=[attack("Head Bolt", "LCC", 140)],
)

ELECTRIKE = pokemon(
    "DRI_75", "Electrike", "Lightning", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[attack("Rear Kick", "C", 10), attack("Tiny Bolt", "LC", 30)],
)

MANECTRIC = pokemon(
    "DRI_76", "Manectric", "Lightning", "Stage1", "Electrike", hp=120, retreat=1,
    weakness="Fighting",
    attacks=[
        attack("Zap Kick", "C", 30),
        attack("Flash Impact", "LC", 120, damage_to(40, a(YOUR_BENCH))),
    ],
)

ROTOM = pokemon(
    "DRI_77", "Rotom", "Lightning", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Astonish", "L", 20, shuffle_into_deck(at_random(1, IN_OPPONENTS_HAND), reveal=True),
        ),
        attack("Gadget Show", "CC", 30, times(tools_on(YOUR_POKEMON))),
    ],
)

ZERAORA = pokemon(
    "DRI_78", "Zeraora", "Lightning", "Basic", hp=100, retreat=1, weakness="Fighting",
    attacks=[
        attack("Scratch", "C", 20),
        attack(
            "Thunder Raid", "LLL", 0,
            damage_to(210, a(OPPONENTS_BENCH & EX)),
            discard(energy_on(THIS)),
        ),
    ],
)
