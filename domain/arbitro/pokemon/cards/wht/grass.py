"""White Flare: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import damage_done
from arbitro.pokemon.vocabulary.attack_damage import plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import EVOLVES_AT_ONCE
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import discard, see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import attach, force_switch
from arbitro.pokemon.vocabulary.kinds import BASIC, BASIC_ENERGY, TRAINER, named
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_ACTIVE,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import before_damage
from arbitro.pokemon.vocabulary.targets import a, up_to

SEWADDLE = pokemon(
    "WHT_1", "Sewaddle", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Bug Bite", "G", 20)],
)

SWADLOON = pokemon(
    "WHT_2", "Swadloon", "Grass", "Stage1", "Sewaddle", hp=80, retreat=2, weakness="Fire",
    abilities=[ability("Healing Leaves", heal(20, YOUR_ACTIVE))],
    attacks=[attack("Bug Buzz", "GC", 40)],
)

LEAVANNY = pokemon(
    "WHT_3", "Leavanny", "Grass", "Stage2", "Swadloon", hp=130, retreat=1, weakness="Fire",
    attacks=[
        attack("Healing Wrapping", "C", 0, heal(100, YOUR_POKEMON & BASIC)),
        attack("X-Scissor", "GC", 90, on_heads(plus(40))),
    ],
)

COTTONEE = pokemon(
    "WHT_4", "Cottonee", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Absorb", "G", 10, heal(10, THIS))],
)

WHIMSICOTT_EX = pokemon(
    "WHT_5", "Whimsicott ex", "Grass", "Stage1", "Cottonee", hp=230, retreat=0, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack(
            "Energy Gift", "G", 0,
            search(attach(up_to(3, IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON))),
        ),
        attack(
            "Wondrous Cotton", "G", 50,
            before_damage(see_opponents_hand()),
            times(IN_OPPONENTS_HAND & TRAINER),
        ),
    ],
)

DEERLING = pokemon(
    "WHT_6", "Deerling", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Rear Kick", "CC", 30)],
)

SAWSBUCK = pokemon(
    "WHT_7", "Sawsbuck", "Grass", "Stage1", "Deerling", hp=130, retreat=2, weakness="Fire",
    attacks=[attack("Push Down", "CC", 50, force_switch()), attack("Solar Beam", "GCC", 100)],
)

SHELMET = pokemon(
    "WHT_8", "Shelmet", "Grass", "Basic", hp=60, retreat=3, weakness="Fire",
    abilities=[
        continuous(
            THIS,
            EVOLVES_AT_ONCE,
            name="Stimulated Evolution", provided=YOUR_POKEMON & named("Karrablast"),
        ),
    ],
    attacks=[attack("Headbutt Bounce", "C", 10)],
)

ACCELGOR = pokemon(
    "WHT_9", "Accelgor", "Grass", "Stage1", "Shelmet", hp=100, retreat=1, weakness="Fire",
    attacks=[attack("Acid Spray", "G", 50, on_heads(discard(a(energy_on(OPPONENTS_ACTIVE)))))],
)

VIRIZION = pokemon(
    "WHT_10", "Virizion", "Grass", "Basic", hp=120, retreat=1, weakness="Fire",
    attacks=[
        attack("Giga Drain", "G", 30, heal(damage_done, THIS)),
        attack("Emerald Blade", "GGC", 130, rests()),
    ],
)
