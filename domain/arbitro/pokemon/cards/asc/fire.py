"""Ascended Heroes: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS, energy_on
from arbitro.pokemon.vocabulary.targets import a, energy

MEGA_CHARIZARD_Y_EX = pokemon(
    "ASC_22", "Mega Charizard Y ex", "Fire", "Stage2", "Charmeleon", hp=360, retreat=1,
    weakness="Water", tags=["ex", "Mega"],
    attacks=[
        attack(
            "Explosion Y", "RRC", 0,
            discard(energy(3, energy_on(THIS))),
            damage_to(280, a(OPPONENTS_POKEMON)),
        ),
    ],
)
