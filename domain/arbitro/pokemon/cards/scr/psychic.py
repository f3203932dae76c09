"""Stellar Crown: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import nothing_unless, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.kinds import POKEMON, RULE_BOX
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_HAND,
    IN_OPPONENTS_HAND,
    IT,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import each_player
from arbitro.pokemon.vocabulary.targets import a

SLOWPOKE = pokemon(
    "SCR_57", "Slowpoke", "Psychic", "Basic", hp=80, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Dangle Tail", "C", 0, put_in_hand(a(IN_DISCARD & POKEMON))),
        attack("Tackle", "PC", 30),
    ],
)

SLOWKING = pokemon(
    "SCR_58", "Slowking", "Psychic", "Stage1", "Slowpoke", hp=120, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Seek Inspiration", "PC", 0,
            discard(top_cards(1)),
            use_an_attack_of(IT & POKEMON & ~RULE_BOX),
        ),
        attack("Super Psy Bolt", "PPC", 120),
    ],
)

COMFEY = pokemon(
    "SCR_63", "Comfey", "Psychic", "Basic", hp=70, retreat=1, weakness="Metal",
    attacks=[
        attack("Flower Shower", "P", 0, each_player(draw(3))),
        attack("Play Rough", "P", 20, on_heads(plus(20))),
    ],
)

IRON_BOULDER = pokemon(
    "SCR_71", "Iron Boulder", "Psychic", "Basic", hp=140, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30), tags=["Future"],
    attacks=[
        attack("Adjusted Horn", "PC", 170, nothing_unless(is_exactly(IN_HAND, IN_OPPONENTS_HAND))),
    ],
)
