"""Pitch Black: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, YOUR_BENCH
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import DAMAGED, HAS_A_CONDITION

MEGA_DARKRAI_EX = pokemon(
    "PBL_48", "Mega Darkrai ex", "Darkness", "Basic", hp=280, retreat=2, weakness="Grass",
    tags=["ex", "Mega"],
    attacks=[
        attack("Dusk Raid", "DD", 110, if_(YOUR_BENCH & DAMAGED, plus(110))),
        attack("Abyss Eye", "DDD", 0, knock_out(OPPONENTS_ACTIVE & HAS_A_CONDITION)),
    ],
)
