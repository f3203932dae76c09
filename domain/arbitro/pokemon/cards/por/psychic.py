"""Perfect Order: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus, plus_for_each, times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import switch_in
from arbitro.pokemon.vocabulary.kinds import ENERGY_CARD, basic_energy
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    THIS,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, up_to

CLEFAIRY = pokemon(
    "POR_30", "Clefairy", "Psychic", "Basic", hp=70, retreat=1, weakness="Metal",
    attacks=[attack("Follow Me", "P", 0, switch_in(OPPONENTS_BENCH)), attack("Flop", "PP", 30)],
)

MEGA_CLEFABLE_EX = pokemon(
    "POR_31", "Mega Clefable ex", "Psychic", "Stage1", "Clefairy", hp=320, retreat=1,
    weakness="Metal", tags=["ex", "Mega"],
    abilities=[continuous(THIS, safe_from_effects("ability"), name="Luminous Wing")],
    attacks=[
        attack(
            "Shooting Moons", "PP", 120,
            plus_for_each(40, discard(up_to(4, IN_HAND & ENERGY_CARD))),
        ),
    ],
)

MAWILE = pokemon(
    "POR_32", "Mawile", "Psychic", "Basic", hp=110, retreat=2, weakness="Metal",
    attacks=[
        attack("Double Eater", "PC", 60, times_each(discard(up_to(2, IN_HAND & ENERGY_CARD)))),
    ],
)

ESPURR = pokemon(
    "POR_33", "Espurr", "Psychic", "Basic", hp=60, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Nap", "C", 0, heal(20, THIS)), attack("Stampede", "P", 10)],
)

MEOWSTIC = pokemon(
    "POR_34", "Meowstic", "Psychic", "Stage1", "Espurr", hp=100, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Perplex", "P", 0, inflict("confused")),
        attack("Psychic", "P", 30, plus(30, per=amount_of_energy(OPPONENTS_ACTIVE))),
    ],
)

SPRITZEE = pokemon(
    "POR_35", "Spritzee", "Psychic", "Basic", hp=70, retreat=1, weakness="Metal",
    attacks=[attack("Sweet Scent", "C", 0, heal(30, a(YOUR_POKEMON))), attack("Ram", "P", 10)],
)

AROMATISSE = pokemon(
    "POR_36", "Aromatisse", "Psychic", "Stage1", "Spritzee", hp=120, retreat=1, weakness="Metal",
    abilities=[ability("Scent Collection", search_for(up_to(2, basic_energy("Psychic"))))],
    attacks=[attack("Draining Kiss", "PC", 50, heal(30, THIS))],
)
