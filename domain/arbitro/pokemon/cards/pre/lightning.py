"""Prismatic Evolutions: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus_for_each, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.selectors import YOUR_BENCH, energy_on
from arbitro.pokemon.vocabulary.targets import up_to

PIKACHU_EX = pokemon(
    "PRE_28", "Pikachu ex", "Lightning", "Basic", hp=190, retreat=1, weakness="Fighting",
    tags=["ex", "Tera"],
    attacks=[attack("Tail Whap", "C", 30), attack("Thunder", "LLC", 220, recoil(30))],
)

JOLTEON_EX = pokemon(
    "PRE_30", "Jolteon ex", "Lightning", "Stage1", "Eevee", hp=260, retreat=0, weakness="Fighting",
    tags=["ex", "Tera"],
    attacks=[
        attack(
            "Flashing Spear", "LC", 60,
            plus_for_each(90, discard(up_to(2, energy_on(YOUR_BENCH) & BASIC_ENERGY))),
        ),
        attack("Dravite", "RWL", 280, rests()),
    ],
)
