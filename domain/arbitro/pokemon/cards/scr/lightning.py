"""Stellar Crown: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import EX, ITEM, basic_energy
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a, up_to

JOLTIK = pokemon(
    "SCR_50", "Joltik", "Lightning", "Basic", hp=30, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Jolting Charge", "C", 0,
            search(
                attach(up_to(2, IN_DECK & basic_energy("Grass")), to=a(YOUR_POKEMON)),
                attach(up_to(2, IN_DECK & basic_energy("Lightning")), to=a(YOUR_POKEMON)),
            ),
        ),
    ],
)

GALVANTULA_EX = pokemon(
    "SCR_51", "Galvantula ex", "Lightning", "Stage1", "Joltik", hp=260, retreat=1,
    weakness="Fighting", tags=["ex", "Tera"],
    attacks=[
        attack("Charged Web", "LC", 110, if_(OPPONENTS_ACTIVE & EX, plus(110))),
        attack("Fulgurite", "GLF", 180, discard(energy_on(THIS)), locks(ITEM)),
    ],
)
