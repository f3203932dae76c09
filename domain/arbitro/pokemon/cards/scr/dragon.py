"""Stellar Crown: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, per
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS
from arbitro.pokemon.vocabulary.targets import a

RAGING_BOLT = pokemon(
    "SCR_111", "Raging Bolt", "Dragon", "Basic", hp=130, retreat=3, tags=["Ancient"],
    attacks=[
        attack(
            "Thunderburst Storm", "LF", 0,
            damage_to(per(30, amount_of_energy(THIS)), a(OPPONENTS_POKEMON)),
        ),
        attack("Dragon Headbutt", "LFC", 130),
    ],
)
