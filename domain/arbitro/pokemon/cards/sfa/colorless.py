"""Shrouded Fable: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.targets import of_different_types

EEVEE = pokemon(
    "SFA_50", "Eevee", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[
        attack("Colorful Catch", "C", 0, search_for(of_different_types(3, BASIC_ENERGY))),
        attack("Headbutt", "CC", 20),
    ],
)
