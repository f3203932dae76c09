"""Prismatic Evolutions: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, THIS
from arbitro.pokemon.vocabulary.targets import at_random

TYRANITAR_EX = pokemon(
    "PRE_64", "Tyranitar ex", "Darkness", "Stage2", "Pupitar", hp=340, retreat=3, weakness="Grass",
    tags=["ex"],
    attacks=[
        attack("Grind", "C", 50, times(amount_of_energy(THIS))),
        attack("Tyrannical Crush", "DCC", 150, discard(at_random(1, IN_OPPONENTS_HAND))),
    ],
)
