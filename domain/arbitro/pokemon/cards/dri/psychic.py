"""Destined Rivals: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus_for_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.counters import move_counters
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import OPPONENTS, TERA, owned_by
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_ATTACK
from arbitro.pokemon.vocabulary.selectors import (
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.status import BENCHED
from arbitro.pokemon.vocabulary.targets import a, at_random, up_to

TEAM_ROCKETS_MEWTWO_EX = pokemon(
    "DRI_81", "Team Rocket's Mewtwo ex", "Psychic", "Basic", hp=280, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30), tags=["ex"],
    abilities=[
        continuous(
            THIS,
            CANNOT_ATTACK,
            name="Power Saver", provided=at_most(3, YOUR_POKEMON & owned_by("Team Rocket")),
        ),
    ],
    attacks=[
        attack(
            "Erasure Ball", "PPC", 160, plus_for_each(60, discard(up_to(2, energy_on(YOUR_BENCH)))),
        ),
    ],
)

TEAM_ROCKETS_WOBBUFFET = pokemon(
    "DRI_82", "Team Rocket's Wobbuffet", "Psychic", "Basic", hp=110, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Rocket Mirror", "PC", 0,
            move_counters(None, a(YOUR_BENCH & owned_by("Team Rocket")), OPPONENTS_ACTIVE),
        ),
        attack("Headbutt Bounce", "PCC", 70),
    ],
)

TEAM_ROCKETS_CHINGLING = pokemon(
    "DRI_85", "Team Rocket's Chingling", "Psychic", "Basic", hp=30, retreat=0, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Chiming Commotion", "", 0, discard(at_random(1, IN_OPPONENTS_HAND)))],
)

STEVENS_CARBINK = pokemon(
    "DRI_86", "Steven's Carbink", "Psychic", "Basic", hp=80, retreat=2, weakness="Metal",
    abilities=[
        continuous(
            YOUR_POKEMON & owned_by("Steven"),
            takes_less_damage(30, OPPONENTS),
            name="Stone Palace", provided=THIS & BENCHED, stacks=False,
        ),
    ],
    attacks=[attack("Magical Shot", "PCC", 80)],
)

TEAM_ROCKETS_MIMIKYU = pokemon(
    "DRI_87", "Team Rocket's Mimikyu", "Psychic", "Basic", hp=60, retreat=0, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Gemstone Mimicry", "PC", 0, use_an_attack_of(OPPONENTS_ACTIVE & TERA))],
)
