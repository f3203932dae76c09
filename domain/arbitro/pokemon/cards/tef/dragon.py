"""Temporal Forces: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.selectors import IN_HAND, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.targets import any_number

RAGING_BOLT_EX = pokemon(
    "TEF_123", "Raging Bolt ex", "Dragon", "Basic", hp=240, retreat=3, tags=["ex", "Ancient"],
    attacks=[
        attack("Burst Roar", "C", 0, discard(IN_HAND), draw(6)),
        attack(
            "Bellowing Thunder", "LF", 70,
            times_each(discard(any_number(energy_on(YOUR_POKEMON) & BASIC_ENERGY))),
        ),
    ],
)
