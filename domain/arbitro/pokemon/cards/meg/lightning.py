"""Mega Evolution: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import BASIC
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import may

MAGNEMITE = pokemon(
    "MEG_45", "Magnemite", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Beam", "L", 10)],
)

ELECTRIKE = pokemon(
    "MEG_49", "Electrike", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Thunder Jolt", "L", 30, recoil(10))],
)

MEGA_MANECTRIC_EX = pokemon(
    "MEG_50", "Mega Manectric ex", "Lightning", "Stage1", "Electrike", hp=330, retreat=0,
    weakness="Fighting", tags=["ex", "Mega"],
    attacks=[
        attack("Flash Ray", "LL", 120, guards(safe_from_damage(BASIC))),
        attack("Riotous Blasting", "LLL", 200, may(discard(energy_on(THIS)), plus(130))),
    ],
)
