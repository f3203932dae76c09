"""Surging Sparks: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import ignoring
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import look_at
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import BASIC, BASIC_ENERGY, EX, POKEMON
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import (
    FOUND,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    YOUR_POKEMON,
    energy_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.targets import a, any_number

ALOLAN_EXEGGUTOR_EX = pokemon(
    "SSP_133", "Alolan Exeggutor ex", "Dragon", "Stage1", "Exeggcute", hp=300, retreat=3,
    tags=["ex", "Tera"],
    attacks=[
        attack(
            "Tropical Frenzy", "GW", 150,
            attach(any_number(IN_HAND & BASIC_ENERGY), to=a(YOUR_POKEMON)),
        ),
        attack(
            "Swinging Sphene", "GWF", 0,
            on_heads(
                knock_out(OPPONENTS_ACTIVE & BASIC), tails=knock_out(a(OPPONENTS_BENCH & BASIC)),
            ),
        ),
    ],
)

TURTONATOR = pokemon(
    "SSP_137", "Turtonator", "Dragon", "Basic", hp=120, retreat=3,
    attacks=[
        attack("Fully Singe", "R", 0, discard(a(energy_on(OPPONENTS_ACTIVE & EX)))),
        attack("Steaming Stomp", "FCC", 100),
    ],
)

TATSUGIRI_EX = pokemon(
    "SSP_142", "Tatsugiri ex", "Dragon", "Basic", hp=160, retreat=1, tags=["ex", "Tera"],
    attacks=[
        attack("Surprise Pump", "RW", 100, ignoring("effects")),
        attack(
            "Cinnabar Lure", "RWD", 0, look_at(top_cards(10), bench(any_number(FOUND & POKEMON))),
        ),
    ],
)
