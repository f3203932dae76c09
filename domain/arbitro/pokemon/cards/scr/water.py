"""Stellar Crown: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import attacks_cost_less, does_more_damage
from arbitro.pokemon.vocabulary.deck import look_at
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import ENERGY_CARD, EVOLUTION, named
from arbitro.pokemon.vocabulary.selectors import FOUND, IN_DISCARD, THIS, YOUR_POKEMON, top_cards
from arbitro.pokemon.vocabulary.targets import a, any_number

LAPRAS_EX = pokemon(
    "SCR_32", "Lapras ex", "Water", "Basic", hp=220, retreat=2, weakness="Metal",
    tags=["ex", "Tera"],
    attacks=[
        attack("Power Splash", "W", 40, times(amount_of_energy(THIS))),
        attack(
            "Larimar Rain", "WPM", 0,
            look_at(top_cards(20), attach(any_number(FOUND & ENERGY_CARD), to=a(YOUR_POKEMON))),
        ),
    ],
)

CARRACOSTA = pokemon(
    "SCR_38", "Carracosta", "Water", "Stage2", "Tirtouga", hp=160, retreat=3, weakness="Lightning",
    abilities=[
        continuous(YOUR_POKEMON, does_more_damage(30, to=EVOLUTION), name="Primal Knowledge"),
    ],
    attacks=[attack("Tidal Wave", "WW", 150)],
)

CRABOMINABLE = pokemon(
    "SCR_42", "Crabominable", "Water", "Stage1", "Crabrawler", hp=160, retreat=3, weakness="Metal",
    abilities=[continuous(THIS, attacks_cost_less(IN_DISCARD & named("Kofu")), name="Food Prep")],
    attacks=[attack("Haymaker", "WCCCC", 250, rests("Haymaker"))],
)
