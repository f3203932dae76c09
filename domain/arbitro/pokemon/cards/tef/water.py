"""Temporal Forces: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import IGNORES_EFFECTS_ON_DEFENDER, does_more_damage
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import during_this_turn, rests, traps
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import ITEM
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import HAS_A_CONDITION

TOTODILE = pokemon(
    "TEF_39", "Totodile", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Big Bite", "W", 10, traps())],
)

CROCONAW = pokemon(
    "TEF_40", "Croconaw", "Water", "Stage1", "Totodile", hp=90, retreat=2, weakness="Lightning",
    attacks=[attack("Reverse Thrust", "W", 30, switch_out())],
)

FERALIGATR = pokemon(
    "TEF_41", "Feraligatr", "Water", "Stage2", "Croconaw", hp=180, retreat=3, weakness="Lightning",
    abilities=[
        ability(
            "Torrential Heart",
            if_you_do(put_counters(5, THIS), during_this_turn(THIS, does_more_damage(120))),
        ),
    ],
    attacks=[attack("Giant Wave", "WW", 160, rests("Giant Wave"))],
)

SNOM = pokemon(
    "TEF_45", "Snom", "Water", "Basic", hp=50, retreat=2, weakness="Metal",
    attacks=[attack("Powder Snow", "W", 10, inflict("asleep"))],
)

WIGLETT = pokemon(
    "TEF_47", "Wiglett", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[
        attack("Lucky Find", "W", 0, search_for(ITEM)),
        attack("Aqua Bomb", "WW", 40, recoil(20)),
    ],
)

WALKING_WAKE_EX = pokemon(
    "TEF_50", "Walking Wake ex", "Water", "Basic", hp=220, retreat=1, weakness="Lightning",
    tags=["ex", "Ancient"],
    abilities=[continuous(THIS, IGNORES_EFFECTS_ON_DEFENDER, name="Azure Seas")],
    attacks=[
        attack("Catharsis Roar", "WCC", 120, if_(OPPONENTS_ACTIVE & HAS_A_CONDITION, plus(120))),
    ],
)
