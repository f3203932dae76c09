"""Stellar Crown: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import energy_provided_by
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.kinds import SPECIAL_ENERGY
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, energy_on

DIANCIE = pokemon(
    "SCR_86", "Diancie", "Fighting", "Basic", hp=110, retreat=1, weakness="Grass",
    attacks=[
        attack(
            "Diffuse Reflection", "C", 40,
            times(energy_provided_by(energy_on(OPPONENTS_POKEMON) & SPECIAL_ENERGY)),
        ),
        attack("Power Gem", "FC", 60),
    ],
)
