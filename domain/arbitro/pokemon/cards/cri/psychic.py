"""Chaos Rising: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.kinds import HAS_AN_ABILITY
from arbitro.pokemon.vocabulary.protections import safe_from_damage

DEOXYS = pokemon(
    "CRI_33", "Deoxys", "Psychic", "Basic", hp=130, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Psy Protection", "PPC", 80, guards(safe_from_damage(HAS_AN_ABILITY)))],
)
