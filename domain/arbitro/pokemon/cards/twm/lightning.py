"""Twilight Masquerade: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.hand import discard, see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import FUTURE, RULE_BOX
from arbitro.pokemon.vocabulary.prohibitions import HAS_NO_ABILITIES
from arbitro.pokemon.vocabulary.selectors import (
    EACH_POKEMON,
    IN_OPPONENTS_HAND,
    THIS,
    YOUR_BENCH,
    energy_on,
)
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a

ZAPDOS = pokemon(
    "TWM_65", "Zapdos", "Lightning", "Basic", hp=120, retreat=2, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Thunder Wave", "L", 0, on_heads(inflict("paralyzed"))),
        attack("Thunderbolt", "LLC", 190, discard(energy_on(THIS))),
    ],
)

LUXRAY_EX = pokemon(
    "TWM_68", "Luxray ex", "Lightning", "Stage2", "Luxio", hp=310, retreat=1, weakness="Fighting",
    tags=["ex"],
    attacks=[
        attack("Piercing Gaze", "CC", 120, see_opponents_hand(discard(a(IN_OPPONENTS_HAND)))),
        attack("Volt Strike", "LL", 250, discard(energy_on(THIS))),
    ],
)

IRON_THORNS_EX = pokemon(
    "TWM_77", "Iron Thorns ex", "Lightning", "Basic", hp=230, retreat=4, weakness="Fighting",
    tags=["ex", "Future"],
    abilities=[
        continuous(
            EACH_POKEMON & RULE_BOX & ~FUTURE,
            HAS_NO_ABILITIES,
            name="Initialization", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Volt Cyclone", "LCC", 140, attach(a(energy_on(THIS)), to=a(YOUR_BENCH)))],
)
