"""Prismatic Evolutions: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.evolution import devolve
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import EX, OPPONENTS
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, OPPONENTS_POKEMON, THIS
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import at_random

ESPEON_EX = pokemon(
    "PRE_34", "Espeon ex", "Psychic", "Stage1", "Eevee", hp=270, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30), tags=["ex", "Tera"],
    attacks=[
        attack("Psych Out", "PCC", 160, discard(at_random(1, IN_OPPONENTS_HAND))),
        attack("Amazez", "GPD", 0, devolve(OPPONENTS_POKEMON, to="deck")),
    ],
)

SPRITZEE = pokemon(
    "PRE_38", "Spritzee", "Psychic", "Basic", hp=60, retreat=1, weakness="Metal",
    attacks=[attack("Fairy Wind", "P", 20)],
)

AROMATISSE = pokemon(
    "PRE_39", "Aromatisse", "Psychic", "Stage1", "Spritzee", hp=120, retreat=1, weakness="Metal",
    attacks=[attack("Perfume Press", "PC", 60, inflict("confused"))],
)

SYLVEON = pokemon(
    "PRE_40", "Sylveon", "Psychic", "Stage1", "Eevee", hp=120, retreat=1, weakness="Metal",
    abilities=[continuous(THIS, safe_from_damage(OPPONENTS & EX), name="Safeguard")],
    attacks=[attack("Magical Shot", "PCC", 100)],
)
