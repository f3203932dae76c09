"""Temporal Forces: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import per
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import ENERGY_CARD, EX
from arbitro.pokemon.vocabulary.selectors import IN_HAND, IT, OPPONENTS_ACTIVE, OPPONENTS_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, up_to

WUGTRIO_EX = pokemon(
    "TEF_60", "Wugtrio ex", "Lightning", "Stage1", "Wiglett", hp=250, retreat=1,
    weakness="Fighting", tags=["ex", "Tera"],
    attacks=[
        attack(
            "Tricolor Pump", "W", 0,
            discard(up_to(3, IN_HAND & ENERGY_CARD)),
            damage_to(per(60, IT), a(OPPONENTS_POKEMON)),
        ),
        attack("Numbing Hold", "WW", 120, traps()),
    ],
)

IRON_HANDS = pokemon(
    "TEF_61", "Iron Hands", "Lightning", "Basic", hp=140, retreat=3, weakness="Fighting",
    tags=["Future"],
    attacks=[
        attack("Volt Wave", "LC", 30, on_heads(inflict("paralyzed"))),
        attack("Superalloy Hands", "LLC", 80, if_(OPPONENTS_ACTIVE & EX, plus(80))),
    ],
)
