"""Journey Together."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import ignoring, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import number_of
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, tagged

DUNSPARCE = pokemon(
    "JTG_120", "Dunsparce", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Trading Places", "C", 0, switch_out()), attack("Ram", "CC", 20)],
)

DUDUNSPARCE_EX = pokemon(
    "JTG_121", "Dudunsparce ex", "Colorless", "Stage1", "Dunsparce", hp=270, retreat=3,
    weakness="Fighting", tags=["ex"],
    attacks=[
        attack("Tenacious Tail", "C", 60, times(number_of(OPPONENTS_POKEMON & tagged("ex")))),
        attack("Destructive Drill", "CCC", 150, ignoring("effects")),
    ],
)
