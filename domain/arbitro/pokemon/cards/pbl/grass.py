"""Pitch Black: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import at_least
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import look_at, take
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.history import was_healed_this_turn
from arbitro.pokemon.vocabulary.kinds import POKEMON, with_ability
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import any_number

TROPIUS = pokemon(
    "PBL_1", "Tropius", "Grass", "Basic", hp=110, retreat=1, weakness="Fire",
    attacks=[
        attack("Fruity Aroma", "C", 0, look_at(top_cards(6), take(any_number(POKEMON)))),
        attack("Solar Beam", "GC", 60),
    ],
)

GRUBBIN = pokemon(
    "PBL_2", "Grubbin", "Grass", "Basic", hp=70, retreat=2, weakness="Fire",
    attacks=[attack("String Shot", "C", 10, on_heads(inflict("paralyzed")))],
)

FOMANTIS = pokemon(
    "PBL_3", "Fomantis", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Reckless Charge", "G", 30, recoil(10))],
)

LURANTIS_EX = pokemon(
    "PBL_4", "Lurantis ex", "Grass", "Stage1", "Fomantis", hp=260, retreat=1, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack("Lively Cutter", "G", 60, if_(was_healed_this_turn, plus(200))),
        attack("Leaf Guard", "GC", 140, guards(takes_less_damage(50))),
    ],
)

POLTCHAGEIST = pokemon(
    "PBL_5", "Poltchageist", "Grass", "Basic", hp=30, retreat=0, weakness="Fire",
    abilities=[
        continuous(
            THIS, safe_from_effects("attack"), safe_from_effects("ability"), name="Hide 'n' Sneak",
        ),
    ],
    attacks=[attack("Furtive Drop", "C", 0, put_counters(1, OPPONENTS_ACTIVE))],
)

SINISTCHA = pokemon(
    "PBL_6", "Sinistcha", "Grass", "Stage1", "Poltchageist", hp=60, retreat=1, weakness="Fire",
    abilities=[
        continuous(
            THIS, safe_from_effects("attack"), safe_from_effects("ability"), name="Hide 'n' Sneak",
        ),
    ],
    attacks=[
        attack(
            "Matcha Spin", "C", 0,
            if_(
                at_least(6, IN_DISCARD & with_ability("Hide 'n' Sneak")),
                put_counters(4, OPPONENTS_POKEMON),
            ),
        ),
    ],
)
