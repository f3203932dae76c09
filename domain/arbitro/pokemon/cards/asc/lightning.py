"""Ascended Heroes: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_more_damage
from arbitro.pokemon.vocabulary.durations import during_your_next_turn, traps
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.kinds import EX, providing
from arbitro.pokemon.vocabulary.selectors import (
    DEFENDING,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import energy, exactly

PIKACHU = pokemon(
    "ASC_55", "Pikachu", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Tail Smack", "L", 10), attack("Tiny Bolt", "LC", 30)],
)

MEGA_EELEKTROSS_EX = pokemon(
    "ASC_61", "Mega Eelektross ex", "Lightning", "Stage2", "Eelektrik", hp=350, retreat=2,
    weakness="Fighting", tags=["ex", "Mega"],
    attacks=[
        attack("Split Bomb", "LL", 0, damage_to(60, exactly(2, OPPONENTS_POKEMON))),
        attack(
            "Disaster Shock", "LLL", 190,
            may(discard(energy(2, energy_on(THIS) & providing("Lightning"))), inflict("paralyzed")),
        ),
    ],
)

STUNFISK = pokemon(
    "ASC_62", "Stunfisk", "Lightning", "Basic", hp=110, retreat=2, weakness="Fighting",
    attacks=[
        attack(
            "Pouncing Trap", "L", 30,
            traps(),
            during_your_next_turn(DEFENDING, takes_more_damage(100)),
        ),
    ],
)

TAPU_KOKO = pokemon(
    "ASC_67", "Tapu Koko", "Lightning", "Basic", hp=120, retreat=1, weakness="Fighting",
    attacks=[
        attack("Fast Flight", "L", 0, discard(IN_HAND), draw(5), first_turn=True),
        attack("Thunder Blast", "LLC", 130, discard(energy(2, energy_on(THIS)))),
    ],
)

MIRAIDON_EX = pokemon(
    "ASC_73", "Miraidon ex", "Lightning", "Basic", hp=220, retreat=1, weakness="Fighting",
    tags=["ex", "Tera"],
    attacks=[
        attack("Slashing Claw", "L", 40),
        attack("Hadron Spark", "LLC", 120, if_(OPPONENTS_ACTIVE & EX, plus(120))),
    ],
)
