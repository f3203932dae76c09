"""Destined Rivals: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import (
    does_nothing,
    ignoring,
    recoil,
    spread_damage,
    times,
)
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import discard, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach, force_switch
from arbitro.pokemon.vocabulary.kinds import (
    BASIC_ENERGY,
    EX,
    OPPONENTS,
    RULE_BOX,
    basic_energy,
    owned_by,
)
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.special_conditions import recover
from arbitro.pokemon.vocabulary.targets import a, energy, fully, up_to
from arbitro.pokemon.vocabulary.triggers import when_moved

YANMA = pokemon(
    "DRI_2", "Yanma", "Grass", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Whirlwind", "C", 0, force_switch()), attack("Razor Wing", "GC", 30)],
)

YANMEGA_EX = pokemon(
    "DRI_3", "Yanmega ex", "Grass", "Stage1", "Yanma", hp=280, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30), tags=["ex"],
    abilities=[
        when_moved(
            "became-active", "Buzzing Boost",
            search(attach(up_to(3, IN_DECK & basic_energy("Grass")), to=THIS)),
        ),
    ],
    attacks=[
        attack(
            "Jet Cyclone", "GGGC", 210,
            attach(energy(3, energy_on(THIS)), to=a(YOUR_BENCH), together=True),
        ),
    ],
)

CYNTHIAS_ROSELIA = pokemon(
    "DRI_7", "Cynthia's Roselia", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Spike Sting", "C", 20)],
)

CYNTHIAS_ROSERADE = pokemon(
    "DRI_8", "Cynthia's Roserade", "Grass", "Stage1", "Cynthia's Roselia", hp=130, retreat=1,
    weakness="Fire",
    abilities=[
        continuous(
            YOUR_POKEMON & owned_by("Cynthia"), does_more_damage(30), name="Cheer On to Glory",
        ),
    ],
    attacks=[attack("Leaf Step", "GCC", 80)],
)

SHAYMIN = pokemon(
    "DRI_10", "Shaymin", "Grass", "Basic", hp=80, retreat=1, weakness="Fire",
    abilities=[
        continuous(YOUR_BENCH & ~RULE_BOX, safe_from_damage(OPPONENTS), name="Flower Curtain"),
    ],
    attacks=[attack("Smash Kick", "CC", 30)],
)

DWEBBLE = pokemon(
    "DRI_11", "Dwebble", "Grass", "Basic", hp=70, retreat=2, weakness="Fire",
    attacks=[attack("Ascension", "C", 0, search(evolve(THIS, IN_DECK)))],
)

CRUSTLE = pokemon(
    "DRI_12", "Crustle", "Grass", "Stage1", "Dwebble", hp=150, retreat=3, weakness="Fire",
    abilities=[continuous(THIS, safe_from_damage(OPPONENTS & EX), name="Mysterious Rock Inn")],
    attacks=[attack("Superb Scissors", "GCC", 120, ignoring("effects"))],
)

DIPPLIN = pokemon(
    "DRI_17", "Dipplin", "Grass", "Stage1", "Applin", hp=90, retreat=3, weakness="Fire",
    attacks=[attack("Energy Loop", "G", 50, put_in_hand(a(energy_on(THIS))))],
)

HYDRAPPLE = pokemon(
    "DRI_18", "Hydrapple", "Grass", "Stage2", "Dipplin", hp=170, retreat=3, weakness="Fire",
    attacks=[
        attack(
            "Hydra Breath", "G", 0,
            if_you_do(
                discard(fully(6, IN_HAND & basic_energy("Grass"))),
                knock_out(OPPONENTS_ACTIVE),
                otherwise=does_nothing(),
            ),
        ),
        attack("Whip Smash", "GCC", 140),
    ],
)

TEAM_ROCKETS_TAROUNTULA = pokemon(
    "DRI_19", "Team Rocket's Tarountula", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Take Down", "G", 30, recoil(10))],
)

TEAM_ROCKETS_SPIDOPS = pokemon(
    "DRI_20", "Team Rocket's Spidops", "Grass", "Stage1", "Team Rocket's Tarountula", hp=130,
    retreat=2, weakness="Fire",
    abilities=[ability("Charging Up", attach(a(IN_DISCARD & BASIC_ENERGY), to=THIS))],
    attacks=[attack("Rocket Rush", "GC", 30, times(YOUR_POKEMON & owned_by("Team Rocket")))],
)

SMOLIV = pokemon(
    "DRI_21", "Smoliv", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Ram", "C", 10)],
)

DOLLIV = pokemon(
    "DRI_22", "Dolliv", "Grass", "Stage1", "Smoliv", hp=90, retreat=1, weakness="Fire",
    attacks=[attack("Nutrients", "G", 0, heal(40, a(YOUR_POKEMON))), attack("Tackle", "CC", 40)],
)

ARBOLIVA_EX = pokemon(
    "DRI_23", "Arboliva ex", "Grass", "Stage2", "Dolliv", hp=310, retreat=2, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack(
            "Oil Salvo", "G", 0,
            spread_damage(6, 20, OPPONENTS_POKEMON),
            ignoring("weakness", "resistance"),
        ),
        attack("Aroma Shot", "CCC", 160, recover(THIS)),
    ],
)
