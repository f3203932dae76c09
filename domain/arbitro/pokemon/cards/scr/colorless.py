"""Stellar Crown: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import nothing_unless, times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.conditions import (
    in_first_turn_going_second,
    in_your_first_turn,
    not_,
)
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import guards, rests
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    OPPONENTS,
    TERA,
    TRAINER,
    named,
    of_type,
    printed_hp_at_most,
)
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import STADIUM_IN_PLAY, THIS, YOUR_BENCH, YOUR_POKEMON
from arbitro.pokemon.vocabulary.targets import up_to
from arbitro.pokemon.vocabulary.triggers import when_evolved

HOOTHOOT = pokemon(
    "SCR_114", "Hoothoot", "Colorless", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Triple Stab", "C", 10, times_heads(3))],
)

NOCTOWL = pokemon(
    "SCR_115", "Noctowl", "Colorless", "Stage1", "Hoothoot", hp=100, retreat=1,
    weakness="Lightning", resistance=("Fighting", -30),
    abilities=[
        when_evolved("Jewel Seeker", search_for(up_to(2, TRAINER)), provided=YOUR_POKEMON & TERA),
    ],
    attacks=[attack("Speed Wing", "CC", 60)],
)

FAN_ROTOM = pokemon(
    "SCR_118", "Fan Rotom", "Colorless", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    abilities=[
        ability(
            "Fan Call",
            search_for(up_to(3, of_type("Colorless") & printed_hp_at_most(100))),
            only_if=in_your_first_turn, limit="player-turn",
        ),
    ],
    attacks=[attack("Assault Landing", "C", 70, nothing_unless(STADIUM_IN_PLAY))],
)

BOUFFALANT = pokemon(
    "SCR_119", "Bouffalant", "Colorless", "Basic", hp=100, retreat=2, weakness="Fighting",
    abilities=[
        continuous(
            YOUR_POKEMON & BASIC & of_type("Colorless"),
            takes_less_damage(60, OPPONENTS),
            name="Curly Wall", provided=YOUR_POKEMON & named("Bouffalant") & ~THIS, stacks=False,
        ),
    ],
    attacks=[attack("Boundless Power", "CCC", 130, rests())],
)

TERAPAGOS_EX = pokemon(
    "SCR_128", "Terapagos ex", "Colorless", "Basic", hp=230, retreat=2, weakness="Fighting",
    tags=["ex", "Tera"],
    attacks=[
        attack(
            "Unified Beatdown", "CC", 30,
            times(YOUR_BENCH),
            only_if=not_(in_first_turn_going_second),
        ),
        attack("Crown Opal", "GWL", 180, guards(safe_from_damage(BASIC & ~of_type("Colorless")))),
    ],
)
