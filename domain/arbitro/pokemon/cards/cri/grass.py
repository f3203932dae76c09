"""Chaos Rising: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.coins import on_tails
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import THIS, YOUR_POKEMON

WEEDLE = pokemon(
    "CRI_1", "Weedle", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Surprise Attack", "G", 30, on_tails(does_nothing()))],
)

KAKUNA = pokemon(
    "CRI_2", "Kakuna", "Grass", "Stage1", "Weedle", hp=80, retreat=3, weakness="Fire",
    abilities=[continuous(THIS, takes_less_damage(20), name="Exoskeleton")],
    attacks=[attack("Hang Down", "G", 20)],
)

BEEDRILL_EX = pokemon(
    "CRI_3", "Beedrill ex", "Grass", "Stage2", "Kakuna", hp=310, retreat=1, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack("Rumbling Bees", "G", 110, times(YOUR_POKEMON & named("Beedrill", "Beedrill ex"))),
    ],
)
