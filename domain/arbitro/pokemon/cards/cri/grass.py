"""Chaos Rising: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, per, retreat_cost_of
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.coins import on_tails
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy, named
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    IN_DECK,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import when_damaged

WEEDLE = pokemon(
    "CRI_1", "Weedle", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Surprise Attack", "G", 30, on_tails(does_nothing()))],
)

KAKUNA = pokemon(
    "CRI_2", "Kakuna", "Grass", "Stage1", "Weedle", hp=80, retreat=3, weakness="Fire",
    abilities=[continuous(THIS, takes_less_damage(20), name="Exoskeleton")],
    attacks=[attack("Hang Down", "G", 20)],
)

BEEDRILL_EX = pokemon(
    "CRI_3", "Beedrill ex", "Grass", "Stage2", "Kakuna", hp=310, retreat=1, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack("Rumbling Bees", "G", 110, times(YOUR_POKEMON & named("Beedrill", "Beedrill ex"))),
    ],
)

CARNIVINE = pokemon(
    "CRI_4", "Carnivine", "Grass", "Basic", hp=110, retreat=2, weakness="Fire",
    attacks=[
        attack(
            "Chomp Whole", "CCC", 80,
            if_(is_exactly(0, retreat_cost_of(OPPONENTS_ACTIVE)), plus(80)),
        ),
    ],
)

CHESPIN = pokemon(
    "CRI_5", "Chespin", "Grass", "Basic", hp=70, retreat=2, weakness="Fire",
    attacks=[attack("Beat", "G", 10), attack("Spike Sting", "GG", 30)],
)

QUILLADIN = pokemon(
    "CRI_6", "Quilladin", "Grass", "Stage1", "Chespin", hp=100, retreat=3, weakness="Fire",
    attacks=[
        attack(
            "Leafy Charge", "G", 20, search(attach(a(IN_DECK & basic_energy("Grass")), to=THIS)),
        ),
        attack("Vine Whip", "GGC", 80),
    ],
)

CHESNAUGHT = pokemon(
    "CRI_7", "Chesnaught", "Grass", "Stage2", "Quilladin", hp=180, retreat=4, weakness="Fire",
    abilities=[
        when_damaged(
            put_counters(per(3, amount_of_energy(THIS, "Grass")), ATTACKING), name="Needly Armor",
        ),
    ],
    attacks=[attack("Impound", "GGC", 160, traps())],
)
