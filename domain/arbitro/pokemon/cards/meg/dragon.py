"""Mega Evolution: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, switch_out
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import (
    THIS,
    YOUR_ACTIVE,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.targets import any_number
from arbitro.pokemon.vocabulary.triggers import when_moved

MEGA_LATIAS_EX = pokemon(
    "MEG_100", "Mega Latias ex", "Dragon", "Basic", hp=280, retreat=1, tags=["ex", "Mega"],
    attacks=[
        attack("Strafe", "C", 40, may(switch_out())),
        attack("Illusory Impulse", "RPC", 300, discard(energy_on(THIS))),
    ],
)

LATIOS = pokemon(
    "MEG_101", "Latios", "Dragon", "Basic", hp=130, retreat=1,
    abilities=[
        when_moved(
            "became-active", "Lustrous Assist",
            attach(any_number(energy_on(YOUR_BENCH)), to=YOUR_ACTIVE),
            pokemon=YOUR_POKEMON & named("Mega Latias ex"),
        ),
    ],
    attacks=[attack("Dragon Claw", "WPC", 130)],
)
