"""Ascended Heroes: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import heads, opponents_prizes
from arbitro.pokemon.vocabulary.attack_damage import damage_to, nothing_unless, plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import is_of_types, takes_less_damage
from arbitro.pokemon.vocabulary.coins import flip
from arbitro.pokemon.vocabulary.conditions import at_least, at_most, in_opponents_turn, is_exactly
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import mill, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.durations import guards, rests, traps
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.history import prizes_opponent_took_last_turn, you_lost_last_turn
from arbitro.pokemon.vocabulary.kinds import OPPONENTS, basic_energy
from arbitro.pokemon.vocabulary.protections import survives
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_HAND,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THAT_POKEMON,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import DAMAGED
from arbitro.pokemon.vocabulary.targets import a, energy
from arbitro.pokemon.vocabulary.triggers import whenever

TEAM_ROCKETS_DIGLETT = pokemon(
    "ASC_100", "Team Rocket's Diglett", "Fighting", "Basic", hp=60, retreat=1, weakness="Grass",
    attacks=[attack("Relentless Burrowing", "F", 0, flip(None, mill(heads)))],
)

TEAM_ROCKETS_DUGTRIO = pokemon(
    "ASC_101", "Team Rocket's Dugtrio", "Fighting", "Stage1", "Team Rocket's Diglett", hp=100,
    retreat=1, weakness="Grass",
    abilities=[
        whenever(
            "moved-to-bench",
            OPPONENTS,
            put_counters(2, THAT_POKEMON),
            name="Holes", provided=in_opponents_turn,
        ),
    ],
    attacks=[attack("Mud Shot", "FC", 50)],
)

HITMONTOP = pokemon(
    "ASC_102", "Hitmontop", "Fighting", "Basic", hp=100, retreat=1, weakness="Psychic",
    attacks=[
        attack("Spin and Draw", "C", 0, shuffle_hand_into_deck(), draw(6)),
        attack("Low Kick", "FC", 50),
    ],
)

MEDITITE = pokemon(
    "ASC_103", "Meditite", "Fighting", "Basic", hp=70, retreat=1, weakness="Psychic",
    attacks=[attack("Collect", "C", 0, draw(1)), attack("Gentle Slap", "F", 10)],
)

MEDICHAM = pokemon(
    "ASC_104", "Medicham", "Fighting", "Stage1", "Meditite", hp=120, retreat=1, weakness="Psychic",
    attacks=[attack("Seventh Kick", "F", 150, nothing_unless(is_exactly(7, IN_HAND)))],
)

GROUDON = pokemon(
    "ASC_108", "Groudon", "Fighting", "Basic", hp=140, retreat=3, weakness="Grass",
    attacks=[attack("Hammer In", "FFC", 80), attack("Megaton Fall", "FFCC", 150, recoil(30))],
)

STUNFISK_EX = pokemon(
    "ASC_114", "Stunfisk ex", "Fighting", "Basic", hp=210, retreat=2, weakness="Grass", tags=["ex"],
    attacks=[
        attack("Big Bite", "F", 30, traps()),
        attack("Flopping Trap", "FCC", 100, if_(THIS & DAMAGED, plus(100))),
    ],
)

PANCHAM = pokemon(
    "ASC_115", "Pancham", "Fighting", "Basic", hp=70, retreat=2, weakness="Psychic",
    attacks=[attack("Reckless Charge", "C", 20, recoil(10))],
)

MEGA_HAWLUCHA_EX = pokemon(
    "ASC_116", "Mega Hawlucha ex", "Fighting", "Basic", hp=250, retreat=1, weakness="Psychic",
    tags=["ex", "Mega"],
    abilities=[continuous(THIS, survives(on_heads=True), name="Tenacious Body")],
    attacks=[
        attack(
            "Somersault Dive", "FFC", 120,
            if_(STADIUM_IN_PLAY, plus(140), discard(STADIUM_IN_PLAY)),
        ),
    ],
)

CARBINK = pokemon(
    "ASC_117", "Carbink", "Fighting", "Basic", hp=90, retreat=1, weakness="Grass",
    abilities=[continuous(THIS, is_of_types("Fighting", "Psychic"), name="Double Type")],
    attacks=[attack("Counter Jewel", "FFC", 70, if_(at_most(2, opponents_prizes), plus(100)))],
)

ROLYCOLY = pokemon(
    "ASC_118", "Rolycoly", "Fighting", "Basic", hp=80, retreat=3, weakness="Grass",
    attacks=[attack("Mud-Slap", "F", 20)],
)

CARKOL = pokemon(
    "ASC_119", "Carkol", "Fighting", "Stage1", "Rolycoly", hp=110, retreat=3, weakness="Grass",
    attacks=[
        attack("Guard Press", "F", 20, guards(takes_less_damage(20))),
        attack("Power Gem", "FCC", 60),
    ],
)

COALOSSAL = pokemon(
    "ASC_120", "Coalossal", "Fighting", "Stage2", "Carkol", hp=180, retreat=4, weakness="Grass",
    attacks=[
        attack(
            "Tar Cannon", "F", 0,
            damage_to(140, a(OPPONENTS_POKEMON)),
            nothing_unless(at_least(10, IN_DISCARD & basic_energy("Fighting"))),
        ),
        attack("Bulky Bump", "FCCC", 220, discard(energy(3, energy_on(THIS)))),
    ],
)

KORAIDON_EX = pokemon(
    "ASC_121", "Koraidon ex", "Fighting", "Basic", hp=230, retreat=2, weakness="Psychic",
    tags=["ex", "Tera"],
    attacks=[
        attack("Orichalcum Fang", "FC", 50, if_(you_lost_last_turn(to_damage=True), plus(120))),
        attack("Impact Blow", "FFC", 200, rests("Impact Blow")),
    ],
)

OKIDOGI = pokemon(
    "ASC_122", "Okidogi", "Fighting", "Basic", hp=140, retreat=3, weakness="Psychic",
    attacks=[
        attack("Light Punch", "F", 20),
        attack("Settle the Score", "FFC", 80, plus(60, per=prizes_opponent_took_last_turn)),
    ],
)
