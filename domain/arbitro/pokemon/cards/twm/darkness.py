"""Twilight Masquerade: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE
from arbitro.pokemon.vocabulary.special_conditions import inflict

BRUTE_BONNET = pokemon(
    "TWM_118", "Brute Bonnet", "Darkness", "Basic", hp=120, retreat=3, weakness="Grass",
    tags=["Ancient"],
    attacks=[
        attack("Poison Spray", "D", 0, inflict("poisoned")),
        attack("Relentless Punches", "DDD", 50, plus(50, per=counters_on(OPPONENTS_ACTIVE))),
    ],
)
