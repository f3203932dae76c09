"""White Flare: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.kinds import EX
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS
from arbitro.pokemon.vocabulary.sequencing import if_

BOUFFALANT_EX = pokemon(
    "WHT_77", "Bouffalant ex", "Colorless", "Basic", hp=220, retreat=2, weakness="Fighting",
    tags=["ex"],
    abilities=[continuous(THIS, takes_less_damage(30), name="Bouffer")],
    attacks=[attack("Gold Breaker", "CCC", 100, if_(OPPONENTS_ACTIVE & EX, plus(100)))],
)
