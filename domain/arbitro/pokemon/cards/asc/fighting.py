"""Ascended Heroes: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import opponents_prizes
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import is_of_types
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.durations import rests, traps
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.history import prizes_opponent_took_last_turn, you_lost_last_turn
from arbitro.pokemon.vocabulary.protections import survives
from arbitro.pokemon.vocabulary.selectors import STADIUM_IN_PLAY, THIS
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import DAMAGED

STUNFISK_EX = pokemon(
    "ASC_114", "Stunfisk ex", "Fighting", "Basic", hp=210, retreat=2, weakness="Grass", tags=["ex"],
    attacks=[
        attack("Big Bite", "F", 30, traps()),
        attack("Flopping Trap", "FCC", 100, if_(THIS & DAMAGED, plus(100))),
    ],
)

MEGA_HAWLUCHA_EX = pokemon(
    "ASC_116", "Mega Hawlucha ex", "Fighting", "Basic", hp=250, retreat=1, weakness="Psychic",
    tags=["ex", "Mega"],
    abilities=[continuous(THIS, survives(on_heads=True), name="Tenacious Body")],
    attacks=[
        attack(
            "Somersault Dive", "FFC", 120,
            if_(STADIUM_IN_PLAY, plus(140), discard(STADIUM_IN_PLAY)),
        ),
    ],
)

CARBINK = pokemon(
    "ASC_117", "Carbink", "Fighting", "Basic", hp=90, retreat=1, weakness="Grass",
    abilities=[continuous(THIS, is_of_types("Fighting", "Psychic"), name="Double Type")],
    attacks=[attack("Counter Jewel", "FFC", 70, if_(at_most(2, opponents_prizes), plus(100)))],
)

KORAIDON_EX = pokemon(
    "ASC_121", "Koraidon ex", "Fighting", "Basic", hp=230, retreat=2, weakness="Psychic",
    tags=["ex", "Tera"],
    attacks=[
        attack("Orichalcum Fang", "FC", 50, if_(you_lost_last_turn(to_damage=True), plus(120))),
        attack("Impact Blow", "FFC", 200, rests("Impact Blow")),
    ],
)

OKIDOGI = pokemon(
    "ASC_122", "Okidogi", "Fighting", "Basic", hp=140, retreat=3, weakness="Psychic",
    attacks=[
        attack("Light Punch", "F", 20),
        attack("Settle the Score", "FFC", 80, plus(60, per=prizes_opponent_took_last_turn)),
    ],
)
