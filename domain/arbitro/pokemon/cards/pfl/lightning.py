"""Phantasmal Flames: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_less_damage, tool_limit
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.durations import hinders
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import name_includes
from arbitro.pokemon.vocabulary.selectors import THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.special_conditions import inflict

ROTOM_EX = pokemon(
    "PFL_29", "Rotom ex", "Lightning", "Basic", hp=190, retreat=1, weakness="Fighting", tags=["ex"],
    abilities=[
        continuous(YOUR_POKEMON & name_includes("Rotom"), tool_limit(2), name="Multi Adapter"),
    ],
    attacks=[attack("Thunderbolt", "LC", 130, discard(energy_on(THIS)))],
)

YAMPER = pokemon(
    "PFL_30", "Yamper", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Play Rough", "LC", 20, on_heads(plus(20)))],
)

BOLTUND = pokemon(
    "PFL_31", "Boltund", "Lightning", "Stage1", "Yamper", hp=130, retreat=1, weakness="Fighting",
    attacks=[attack("Electric Run", "LC", 70, on_heads(plus(70)))],
)

PAWMI = pokemon(
    "PFL_32", "Pawmi", "Lightning", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[
        attack("Growl", "L", 0, hinders(does_less_damage(30))),
        attack("Tiny Charge", "L", 10),
    ],
)

PAWMO = pokemon(
    "PFL_33", "Pawmo", "Lightning", "Stage1", "Pawmi", hp=90, retreat=1, weakness="Fighting",
    attacks=[attack("Electric Punch", "LL", 60)],
)

PAWMOT = pokemon(
    "PFL_34", "Pawmot", "Lightning", "Stage2", "Pawmo", hp=140, retreat=1, weakness="Fighting",
    attacks=[attack("Voltaic Fist", "LL", 130, may(recoil(60), inflict("paralyzed")))],
)
