"""Temporal Forces: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import attacks_cost_less
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import in_opponents_turn
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, OPPONENTS
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH, THIS
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.triggers import whenever

PONYTA = pokemon(
    "TEF_26", "Ponyta", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[
        attack("Charge Energy", "C", 0, search_for(BASIC_ENERGY)),
        attack("Flame Tail", "RC", 20),
    ],
)

MAGCARGO = pokemon(
    "TEF_29", "Magcargo", "Fire", "Stage1", "Slugma", hp=120, retreat=4, weakness="Water",
    abilities=[
        whenever(
            "moved-to-bench",
            OPPONENTS,
            inflict("burned"),
            name="Lava Zone", provided=in_opponents_turn,
        ),
    ],
    attacks=[attack("Heat Blast", "RCC", 100)],
)

LITTEN = pokemon(
    "TEF_32", "Litten", "Fire", "Basic", hp=70, retreat=2, weakness="Water",
    attacks=[attack("Fake Out", "R", 10, on_heads(inflict("paralyzed")))],
)

TORRACAT = pokemon(
    "TEF_33", "Torracat", "Fire", "Stage1", "Litten", hp=100, retreat=2, weakness="Water",
    attacks=[attack("Bite", "R", 30), attack("Flare Strike", "RCC", 80, rests("Flare Strike"))],
)

INCINEROAR_EX = pokemon(
    "TEF_34", "Incineroar ex", "Fire", "Stage2", "Torracat", hp=320, retreat=2, weakness="Water",
    tags=["ex"],
    abilities=[continuous(THIS, attacks_cost_less(OPPONENTS_BENCH), name="Hustle Play")],
    attacks=[attack("Blaze Blast", "RCCCC", 240, inflict("burned"))],
)
