"""Stellar Crown: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC, basic_energy
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import IN_HAND, IT, YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.targets import a

APPLIN = pokemon(
    "SCR_12", "Applin", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Spray Fluid", "G", 20)],
)

DIPPLIN = pokemon(
    "SCR_13", "Dipplin", "Grass", "Stage1", "Applin", hp=90, retreat=3, weakness="Fire",
    attacks=[attack("Coated Attack", "G", 20, guards(safe_from_damage(BASIC)))],
)

HYDRAPPLE_EX = pokemon(
    "SCR_14", "Hydrapple ex", "Grass", "Stage2", "Dipplin", hp=330, retreat=3, weakness="Fire",
    tags=["ex"],
    abilities=[
        ability(
            "Ripening Charge",
            if_you_do(attach(a(IN_HAND & basic_energy("Grass")), to=a(YOUR_POKEMON)), heal(30, IT)),
        ),
    ],
    attacks=[
        attack("Syrup Storm", "CC", 30, plus(30, per=amount_of_energy(YOUR_POKEMON, "Grass"))),
    ],
)

TOEDSCOOL = pokemon(
    "SCR_17", "Toedscool", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Ram", "G", 10), attack("Gentle Slap", "GC", 20)],
)
