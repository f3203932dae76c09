"""SVP Black Star Promos: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC
from arbitro.pokemon.vocabulary.selectors import IN_DECK
from arbitro.pokemon.vocabulary.targets import a

SNORLAX = pokemon(
    "SVP_122", "Snorlax", "Colorless", "Basic", hp=160, retreat=3, weakness="Fighting",
    attacks=[attack("Lazy Press", "CCCC", 120)],
)

KANGASKHAN = pokemon(
    "SVP_202", "Kangaskhan", "Colorless", "Basic", hp=130, retreat=2, weakness="Fighting",
    attacks=[
        attack("Call for Family", "C", 0, search(bench(a(IN_DECK & BASIC)))),
        attack("Mega Punch", "CCC", 100),
    ],
)
