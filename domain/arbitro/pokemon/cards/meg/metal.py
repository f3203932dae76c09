"""Mega Evolution: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import prizes_you_took
from arbitro.pokemon.vocabulary.attack_damage import base_damage, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.status import DAMAGED

MEGA_MAWILE_EX = pokemon(
    "MEG_94", "Mega Mawile ex", "Metal", "Basic", hp=270, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex", "Mega"],
    attacks=[
        attack("Gobble Down", "MM", 80, times(prizes_you_took)),
        attack("Huge Bite", "MMC", 260, if_(OPPONENTS_ACTIVE & DAMAGED, base_damage(30))),
    ],
)

DIALGA = pokemon(
    "MEG_95", "Dialga", "Metal", "Basic", hp=140, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Beam", "M", 30),
        attack("Chrono Burst", "MMC", 80, may(shuffle_into_deck(energy_on(THIS)), plus(80))),
    ],
)
