"""Phantasmal Flames: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.kinds import SUPPORTER
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH
from arbitro.pokemon.vocabulary.targets import a

PIPLUP = pokemon(
    "PFL_27", "Piplup", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Call for Support", "C", 0, search_for(SUPPORTER)), attack("Tackle", "CC", 20)],
)

PRINPLUP = pokemon(
    "PFL_28", "Prinplup", "Water", "Stage1", "Piplup", hp=100, retreat=2, weakness="Lightning",
    attacks=[
        attack("Peck", "C", 20),
        attack("Targeted Dive", "CCC", 0, damage_to(70, a(OPPONENTS_BENCH))),
    ],
)
