"""Stellar Crown: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import force_switch
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.targets import energy

GRIMMSNARL = pokemon(
    "SCR_96", "Grimmsnarl", "Darkness", "Stage2", "Morgrem", hp=170, retreat=3, weakness="Grass",
    attacks=[
        attack(
            "Goad 'n' Grab", "CC", 0, if_you_do(force_switch(), damage_to(160, OPPONENTS_ACTIVE)),
        ),
        attack("Knuckle Sandwich", "DCC", 160, discard(energy(2, energy_on(THIS)))),
    ],
)
