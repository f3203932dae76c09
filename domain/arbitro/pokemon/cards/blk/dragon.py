"""Black Bolt: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.kinds import BASIC, EVOLUTION
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE
from arbitro.pokemon.vocabulary.sequencing import if_

HAXORUS = pokemon(
    "BLK_70", "Haxorus", "Dragon", "Stage2", "Fraxure", hp=170, retreat=3,
    attacks=[
        attack("Cross-Cut", "CC", 80, if_(OPPONENTS_ACTIVE & EVOLUTION, plus(80))),
        attack("Axe Blast", "FMC", 0, knock_out(OPPONENTS_ACTIVE & BASIC)),
    ],
)
