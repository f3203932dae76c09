"""Black Bolt: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.kinds import BASIC, BASIC_ENERGY, EVOLUTION
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import up_to

AXEW = pokemon(
    "BLK_68", "Axew", "Dragon", "Basic", hp=70, retreat=2,
    attacks=[attack("Gather Strength", "C", 0, search_for(up_to(2, BASIC_ENERGY)))],
)

FRAXURE = pokemon(
    "BLK_69", "Fraxure", "Dragon", "Stage1", "Axew", hp=100, retreat=2,
    attacks=[attack("Bite", "C", 30), attack("Boundless Power", "FM", 90, rests())],
)

HAXORUS = pokemon(
    "BLK_70", "Haxorus", "Dragon", "Stage2", "Fraxure", hp=170, retreat=3,
    attacks=[
        attack("Cross-Cut", "CC", 80, if_(OPPONENTS_ACTIVE & EVOLUTION, plus(80))),
        attack("Axe Blast", "FMC", 0, knock_out(OPPONENTS_ACTIVE & BASIC)),
    ],
)
