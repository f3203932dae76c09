"""Journey Together: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.selectors import THIS

NS_RESHIRAM = pokemon(
    "JTG_116", "N's Reshiram", "Dragon", "Basic", hp=130, retreat=2,
    attacks=[
        attack("Powerful Rage", "RL", 20, times(counters_on(THIS))),
        attack("Virtuous Flame", "RRLC", 170),
    ],
)
