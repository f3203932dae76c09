"""Perfect Order: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import put_in_hand
from arbitro.pokemon.vocabulary.kinds import SUPPORTER
from arbitro.pokemon.vocabulary.selectors import THIS, YOUR_BENCH
from arbitro.pokemon.vocabulary.triggers import when_played

MEOWTH_EX = pokemon(
    "POR_62", "Meowth ex", "Colorless", "Basic", hp=170, retreat=1, weakness="Fighting",
    tags=["ex"],
    abilities=[
        when_played(
            "Last-Ditch Catch", search_for(SUPPORTER), limit="player-turn", family="Last-Ditch",
        ),
    ],
    attacks=[attack("Tuck Tail", "CCC", 60, put_in_hand(THIS))],
)

DIGGERSBY = pokemon(
    "POR_65", "Diggersby", "Colorless", "Stage1", "Bunnelby", hp=150, retreat=4,
    weakness="Fighting",
    attacks=[
        attack("Earthquake", "C", 140, damage_to(30, YOUR_BENCH)),
        attack("Whap Down", "CCC", 100),
    ],
)
