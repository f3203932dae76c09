"""Chaos Rising: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import OPPONENTS_TOOLS_AND_SPECIAL_ENERGY
from arbitro.pokemon.vocabulary.prohibitions import FLIPS_TO_RETREAT
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS, top_cards
from arbitro.pokemon.vocabulary.special_conditions import inflict

MEGA_DRAGALGE_EX = pokemon(
    "CRI_65", "Mega Dragalge ex", "Dragon", "Stage1", "Skrelp", hp=330, retreat=2,
    tags=["ex", "Mega"],
    attacks=[
        attack("Corrosive Liquid", "CC", 0, discard(OPPONENTS_TOOLS_AND_SPECIAL_ENERGY)),
        attack("Pernicious Poison", "WD", 0, inflict("poisoned", counters=16)),
    ],
)

GOOMY = pokemon(
    "CRI_66", "Goomy", "Dragon", "Basic", hp=60, retreat=2,
    attacks=[attack("Absorb", "WP", 30, heal(30, THIS))],
)

SLIGGOO = pokemon(
    "CRI_67", "Sliggoo", "Dragon", "Stage1", "Goomy", hp=90, retreat=3,
    attacks=[attack("Gentle Slap", "WP", 70)],
)

GOODRA = pokemon(
    "CRI_68", "Goodra", "Dragon", "Stage2", "Sliggoo", hp=160, retreat=3,
    abilities=[continuous(OPPONENTS_ACTIVE, FLIPS_TO_RETREAT, name="Slimy Sliding", stacks=False)],
    attacks=[attack("Dragon Pulse", "WP", 160, discard(top_cards(1)))],
)
