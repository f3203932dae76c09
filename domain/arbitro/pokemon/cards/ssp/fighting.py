"""Surging Sparks: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.history import attacked_last_turn
from arbitro.pokemon.vocabulary.kinds import ANCIENT, BASIC
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import BOTH_ACTIVE, THIS, YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict

ANNIHILAPE = pokemon(
    "SSP_100", "Annihilape", "Fighting", "Stage2", "Primeape", hp=140, retreat=2,
    weakness="Psychic",
    attacks=[
        attack("Tantrum", "F", 130, inflict("confused", on=THIS)),
        attack("Destined Fight", "FC", 0, knock_out(BOTH_ACTIVE)),
    ],
)

DRILBUR = pokemon(
    "SSP_108", "Drilbur", "Fighting", "Basic", hp=70, retreat=2, weakness="Grass",
    attacks=[attack("Burrow", "C", 0, mill(1)), attack("Mud-Slap", "F", 10)],
)

PASSIMIAN = pokemon(
    "SSP_111", "Passimian", "Fighting", "Basic", hp=110, retreat=1, weakness="Psychic",
    attacks=[attack("Coordinated Throwing", "FC", 20, times(YOUR_POKEMON & BASIC))],
)

KORAIDON = pokemon(
    "SSP_116", "Koraidon", "Fighting", "Basic", hp=130, retreat=2, weakness="Psychic",
    tags=["Ancient"],
    attacks=[
        attack(
            "Unrelenting Onslaught", "CC", 30, if_(attacked_last_turn(ANCIENT & ~THIS), plus(150)),
        ),
        attack("Hammer In", "FFC", 110),
    ],
)
