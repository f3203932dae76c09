"""Surging Sparks: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import EVOLVES_AT_ONCE
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, TERA
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    IN_DECK,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, energy, of_different_types
from arbitro.pokemon.vocabulary.triggers import when_damaged

EEVEE = pokemon(
    "SSP_143", "Eevee", "Colorless", "Basic", hp=50, retreat=1, weakness="Fighting",
    abilities=[continuous(THIS & ACTIVE, EVOLVES_AT_ONCE, name="Boosted Evolution")],
    attacks=[attack("Reckless Charge", "CC", 30, recoil(10))],
)

KECLEON = pokemon(
    "SSP_150", "Kecleon", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    abilities=[continuous(THIS, safe_from_damage(on_heads=True), name="Expert Hider")],
    attacks=[attack("Lick Whip", "CC", 0, damage_to(30, a(OPPONENTS_POKEMON)))],
)

BOUFFALANT = pokemon(
    "SSP_151", "Bouffalant", "Colorless", "Basic", hp=130, retreat=2, weakness="Fighting",
    attacks=[
        attack("Ready to Ram", "CC", 40, guards(when_damaged(put_counters(6, ATTACKING)))),
        attack("Smashing Headbutt", "CCCC", 150, discard(energy(2, energy_on(THIS)))),
    ],
)

TERAPAGOS = pokemon(
    "SSP_161", "Terapagos", "Colorless", "Basic", hp=120, retreat=2, weakness="Fighting",
    attacks=[
        attack(
            "Prism Charge", "C", 0,
            search(
                attach(of_different_types(3, IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON & TERA)),
            ),
        ),
        attack("Hard Tackle", "CCC", 100),
    ],
)
