"""Prismatic Evolutions: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.prizes import take_prizes
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_OPPONENTS_HAND,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, at_random, up_to

UMBREON_EX = pokemon(
    "PRE_60", "Umbreon ex", "Darkness", "Stage1", "Eevee", hp=280, retreat=2, weakness="Grass",
    tags=["ex", "Tera"],
    attacks=[
        attack("Moon Mirage", "DCC", 160, inflict("confused")),
        attack("Onyx", "LPD", 0, discard(energy_on(THIS)), take_prizes(1)),
    ],
)

SNEASEL = pokemon(
    "PRE_61", "Sneasel", "Darkness", "Basic", hp=60, retreat=0, weakness="Grass",
    attacks=[attack("Claw Slash", "D", 20)],
)

HOUNDOUR = pokemon(
    "PRE_62", "Houndour", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Playful Kick", "D", 20)],
)

HOUNDOOM = pokemon(
    "PRE_63", "Houndoom", "Darkness", "Stage1", "Houndour", hp=120, retreat=1, weakness="Grass",
    attacks=[
        attack(
            "Call to Muster", "D", 0,
            search(attach(up_to(2, IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON))),
        ),
        attack("Pitch-Black Fangs", "DCC", 100),
    ],
)

TYRANITAR_EX = pokemon(
    "PRE_64", "Tyranitar ex", "Darkness", "Stage2", "Pupitar", hp=340, retreat=3, weakness="Grass",
    tags=["ex"],
    attacks=[
        attack("Grind", "C", 50, times(amount_of_energy(THIS))),
        attack("Tyrannical Crush", "DCC", 150, discard(at_random(1, IN_OPPONENTS_HAND))),
    ],
)
