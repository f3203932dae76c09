"""Perfect Order: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.in_play import switch_in
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH

CLEFAIRY = pokemon(
    "POR_30", "Clefairy", "Psychic", "Basic", hp=70, retreat=1, weakness="Metal",
    attacks=[attack("Follow Me", "P", 0, switch_in(OPPONENTS_BENCH)), attack("Flop", "PP", 30)],
)
