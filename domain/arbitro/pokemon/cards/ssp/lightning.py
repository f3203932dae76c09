"""Surging Sparks: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard, see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, ITEM, TOOL, of_type
from arbitro.pokemon.vocabulary.protections import survives
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.status import DAMAGED
from arbitro.pokemon.vocabulary.targets import a, energy, up_to

PIKACHU_EX = pokemon(
    "SSP_57", "Pikachu ex", "Lightning", "Basic", hp=200, retreat=1, weakness="Fighting",
    tags=["ex", "Tera"],
    abilities=[continuous(THIS & ~DAMAGED, survives(), name="Resolute Heart")],
    attacks=[attack("Topaz Bolt", "GLM", 300, discard(energy(3, energy_on(THIS))))],
)

MAGNETON = pokemon(
    "SSP_59", "Magneton", "Lightning", "Stage1", "Magnemite", hp=100, retreat=1,
    weakness="Fighting",
    abilities=[
        ability(
            "Overvolt Discharge",
            attach(up_to(3, IN_DISCARD & BASIC_ENERGY), to=a(YOUR_POKEMON & of_type("Lightning"))),
            knocks_itself_out=True,
        ),
    ],
    attacks=[attack("Electric Ball", "LC", 40)],
)

ROTOM = pokemon(
    "SSP_61", "Rotom", "Lightning", "Basic", hp=80, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Crushing Pulse", "L", 0,
            see_opponents_hand(discard(IN_OPPONENTS_HAND & (ITEM | TOOL))),
        ),
        attack("Energy Short", "L", 20, times(amount_of_energy(OPPONENTS_ACTIVE))),
    ],
)
