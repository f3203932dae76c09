"""Destined Rivals: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import counters_taken
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import guards, rests
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy, of_type
from arbitro.pokemon.vocabulary.selectors import ATTACKING, IN_DECK, YOUR_POKEMON
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import when_damaged

STEVENS_BELDUM = pokemon(
    "DRI_143", "Steven's Beldum", "Metal", "Basic", hp=70, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Ram", "MC", 30)],
)

STEVENS_METANG = pokemon(
    "DRI_144", "Steven's Metang", "Metal", "Stage1", "Steven's Beldum", hp=100, retreat=2,
    weakness="Fire", resistance=("Grass", -30),
    attacks=[attack("Metal Slash", "MC", 70, rests())],
)

STEVENS_METAGROSS_EX = pokemon(
    "DRI_145", "Steven's Metagross ex", "Metal", "Stage2", "Steven's Metang", hp=340, retreat=3,
    weakness="Fire", resistance=("Grass", -30), tags=["ex"],
    abilities=[
        ability(
            "X-Boot",
            search(
                attach(
                    a(IN_DECK & basic_energy("Psychic")),
                    to=a(YOUR_POKEMON & of_type("Psychic", "Metal")),
                ),
                attach(
                    a(IN_DECK & basic_energy("Metal")),
                    to=a(YOUR_POKEMON & of_type("Psychic", "Metal")),
                ),
            ),
        ),
    ],
    attacks=[attack("Metal Stomp", "MCC", 200)],
)

ZAMAZENTA = pokemon(
    "DRI_146", "Zamazenta", "Metal", "Basic", hp=130, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack(
            "Strong Bash", "MMC", 70, guards(when_damaged(put_counters(counters_taken, ATTACKING))),
        ),
    ],
)
