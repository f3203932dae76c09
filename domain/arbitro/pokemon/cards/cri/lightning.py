"""Chaos Rising: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import locks, rests
from arbitro.pokemon.vocabulary.hand import put_in_hand
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, ITEM
from arbitro.pokemon.vocabulary.selectors import IN_HAND, IN_OPPONENTS_HAND, THIS
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import up_to

MAREEP = pokemon(
    "CRI_27", "Mareep", "Lightning", "Basic", hp=70, retreat=2, weakness="Fighting",
    attacks=[attack("Thunder Wave", "LC", 20, on_heads(inflict("paralyzed")))],
)

FLAAFFY = pokemon(
    "CRI_28", "Flaaffy", "Lightning", "Stage1", "Mareep", hp=90, retreat=2, weakness="Fighting",
    attacks=[attack("Disconnect", "LC", 40, locks(ITEM))],
)

AMPHAROS = pokemon(
    "CRI_29", "Ampharos", "Lightning", "Stage2", "Flaaffy", hp=160, retreat=2, weakness="Fighting",
    abilities=[
        continuous(
            THIS,
            does_more_damage(80),
            name="Synchro Pulse", provided=is_exactly(IN_HAND, IN_OPPONENTS_HAND),
        ),
    ],
    attacks=[attack("Flashing Bolt", "LC", 140, rests("Flashing Bolt"))],
)

EMOLGA = pokemon(
    "CRI_30", "Emolga", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[
        attack("Minor Errand-Running", "C", 0, search_for(up_to(2, BASIC_ENERGY))),
        attack("Sky Return", "L", 30, put_in_hand(THIS)),
    ],
)
