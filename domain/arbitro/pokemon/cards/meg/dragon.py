"""Mega Evolution: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.selectors import THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import may

MEGA_LATIAS_EX = pokemon(
    "MEG_100", "Mega Latias ex", "Dragon", "Basic", hp=280, retreat=1, tags=["ex", "Mega"],
    attacks=[
        attack("Strafe", "C", 40, may(switch_out())),
        attack("Illusory Impulse", "RPC", 300, discard(energy_on(THIS))),
    ],
)
