"""Mega Evolution: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.deck import search, shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC, basic_energy
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_DISCARD,
    IT,
    OPPONENTS_POKEMON,
    THIS,
    energy_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import before_damage
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import energy, up_to

MANTINE = pokemon(
    "MEG_32", "Mantine", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    attacks=[
        attack("Call for Family", "C", 0, search(bench(up_to(2, IN_DECK & BASIC)))),
        attack("Waterfall", "WC", 50),
    ],
)

KYOGRE = pokemon(
    "MEG_34", "Kyogre", "Water", "Basic", hp=150, retreat=3, weakness="Lightning",
    attacks=[
        attack(
            "Riptide", "W", 20,
            times(IN_DISCARD & basic_energy("Water")),
            shuffle_into_deck(IN_DISCARD & basic_energy("Water")),
        ),
        attack("Swirling Waves", "WWC", 130, discard(energy(2, energy_on(THIS)))),
    ],
)

SNOVER = pokemon(
    "MEG_35", "Snover", "Water", "Basic", hp=90, retreat=3, weakness="Metal",
    attacks=[attack("Beat", "W", 10), attack("Icy Snow", "WW", 30)],
)

MEGA_ABOMASNOW_EX = pokemon(
    "MEG_36", "Mega Abomasnow ex", "Water", "Stage1", "Snover", hp=350, retreat=4, weakness="Metal",
    tags=["ex", "Mega"],
    attacks=[
        attack(
            "Hammer-lanche", "WW", 100,
            before_damage(discard(top_cards(6))),
            times(IT & basic_energy("Water")),
        ),
        attack("Frost Barrier", "WWW", 200, guards(takes_less_damage(30))),
    ],
)

FROSMOTH = pokemon(
    "MEG_43", "Frosmoth", "Water", "Stage1", "Snom", hp=110, retreat=2, weakness="Metal",
    attacks=[attack("Chilling Wings", "W", 0, damage_to(20, OPPONENTS_POKEMON), inflict("asleep"))],
)
