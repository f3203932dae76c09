"""Surging Sparks: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import NO_RETREAT_COST, can_use_for, does_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import not_
from arbitro.pokemon.vocabulary.counters import heal, put_counters
from arbitro.pokemon.vocabulary.deck import search, shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import hinders, rests
from arbitro.pokemon.vocabulary.hand import put_in_hand
from arbitro.pokemon.vocabulary.history import attacked_last_turn
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import ANY, BASIC, HAS_AN_ABILITY, TERA, TRAINER, basic_energy
from arbitro.pokemon.vocabulary.prizes import worth_more_prizes
from arbitro.pokemon.vocabulary.selectors import (
    EACH_POKEMON,
    IN_DECK,
    IN_DISCARD,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.targets import a, exactly, up_to
from arbitro.pokemon.vocabulary.triggers import whenever

TOGEPI = pokemon(
    "SSP_70", "Togepi", "Psychic", "Basic", hp=50, retreat=1, weakness="Metal",
    attacks=[attack("Pound", "CC", 30)],
)

TOGETIC = pokemon(
    "SSP_71", "Togetic", "Psychic", "Stage1", "Togepi", hp=90, retreat=1, weakness="Metal",
    attacks=[attack("Draining Kiss", "CC", 30, heal(30, THIS))],
)

TOGEKISS = pokemon(
    "SSP_72", "Togekiss", "Psychic", "Stage2", "Togetic", hp=140, retreat=1, weakness="Metal",
    abilities=[
        whenever(
            "knocked-out",
            OPPONENTS_ACTIVE,
            on_heads(worth_more_prizes(1)),
            name="Wonder Kiss", stacks=False,
        ),
    ],
    attacks=[attack("Speed Wing", "CCC", 140)],
)

AZUMARILL = pokemon(
    "SSP_74", "Azumarill", "Psychic", "Stage1", "Marill", hp=120, retreat=2, weakness="Metal",
    abilities=[
        continuous(
            THIS,
            can_use_for("Double-Edge", "P"),
            name="Glistening Bubbles", provided=YOUR_POKEMON & TERA,
        ),
    ],
    attacks=[attack("Double-Edge", "PPPP", 230, recoil(50))],
)

SMOOCHUM = pokemon(
    "SSP_75", "Smoochum", "Psychic", "Basic", hp=30, retreat=0, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Delightful Kiss", "", 0,
            search(
                attach(
                    up_to(2, IN_DECK & basic_energy("Psychic")), to=a(YOUR_BENCH), together=True,
                ),
            ),
        ),
    ],
)

LATIAS_EX = pokemon(
    "SSP_76", "Latias ex", "Psychic", "Basic", hp=210, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30), tags=["ex"],
    abilities=[continuous(YOUR_POKEMON & BASIC, NO_RETREAT_COST, name="Skyliner")],
    attacks=[attack("Eon Blade", "PPC", 200, rests())],
)

YAMASK = pokemon(
    "SSP_82", "Yamask", "Psychic", "Basic", hp=70, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Mumble", "P", 10), attack("Petty Grudge", "PC", 20)],
)

COFAGRIGUS = pokemon(
    "SSP_83", "Cofagrigus", "Psychic", "Stage1", "Yamask", hp=120, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Law of the Underworld", "P", 0, put_counters(6, EACH_POKEMON & HAS_AN_ABILITY)),
        attack("Spooky Shot", "PCC", 100),
    ],
)

SYLVEON_EX = pokemon(
    "SSP_86", "Sylveon ex", "Psychic", "Stage1", "Eevee", hp=270, retreat=2, weakness="Metal",
    tags=["ex", "Tera"],
    attacks=[
        attack("Magical Charm", "PCC", 160, hinders(does_less_damage(100))),
        attack(
            "Angelite", "WLP", 0,
            shuffle_into_deck(exactly(2, OPPONENTS_BENCH)),
            only_if=not_(attacked_last_turn(ANY, "Angelite")),
        ),
    ],
)

DEDENNE = pokemon(
    "SSP_87", "Dedenne", "Psychic", "Basic", hp=70, retreat=1, weakness="Metal",
    attacks=[
        attack("Electromagnetic Sonar", "C", 0, put_in_hand(a(IN_DISCARD & TRAINER))),
        attack("Gnaw", "P", 30),
    ],
)
