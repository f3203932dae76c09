"""White Flare: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, OPPONENTS_BENCH

SCRAGGY = pokemon(
    "WHT_57", "Scraggy", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Headbutt", "D", 10), attack("Invade", "DD", 30)],
)

ZOROARK = pokemon(
    "WHT_62", "Zoroark", "Darkness", "Stage1", "Zorua", hp=120, retreat=1, weakness="Grass",
    attacks=[
        attack("Mind Jack", "D", 30, times(OPPONENTS_BENCH)),
        attack("Foul Play", "CCC", 0, use_an_attack_of(OPPONENTS_ACTIVE)),
    ],
)
