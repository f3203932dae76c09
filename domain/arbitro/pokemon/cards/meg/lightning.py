"""Mega Evolution: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import at_least
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.durations import guards, hinders, rests
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.history import evolved_this_turn_from
from arbitro.pokemon.vocabulary.kinds import BASIC
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import IT, THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.triggers import whenever

MAGNEMITE = pokemon(
    "MEG_45", "Magnemite", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Beam", "L", 10)],
)

MAGNETON = pokemon(
    "MEG_46", "Magneton", "Lightning", "Stage1", "Magnemite", hp=90, retreat=2, weakness="Fighting",
    attacks=[attack("Thunder Shock", "L", 30, on_heads(inflict("paralyzed")))],
)

MAGNEZONE = pokemon(
    "MEG_47", "Magnezone", "Lightning", "Stage2", "Magneton", hp=160, retreat=3,
    weakness="Fighting",
    attacks=[
        attack("Upper Spark", "L", 50, if_(evolved_this_turn_from("Magneton"), plus(120))),
        attack("Flashing Bolt", "LL", 160, rests("Flashing Bolt")),
    ],
)

RAIKOU = pokemon(
    "MEG_48", "Raikou", "Lightning", "Basic", hp=120, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Electro Fall", "LL", 30,
            if_(at_least(4, amount_of_energy(YOUR_POKEMON, "Lightning")), plus(90)),
        ),
    ],
)

ELECTRIKE = pokemon(
    "MEG_49", "Electrike", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Thunder Jolt", "L", 30, recoil(10))],
)

MEGA_MANECTRIC_EX = pokemon(
    "MEG_50", "Mega Manectric ex", "Lightning", "Stage1", "Electrike", hp=330, retreat=0,
    weakness="Fighting", tags=["ex", "Mega"],
    attacks=[
        attack("Flash Ray", "LL", 120, guards(safe_from_damage(BASIC))),
        attack("Riotous Blasting", "LLL", 200, may(discard(energy_on(THIS)), plus(130))),
    ],
)

PACHIRISU = pokemon(
    "MEG_51", "Pachirisu", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Electrified Incisors", "L", 10,
            hinders(whenever("energy-attached", IT, put_counters(8, IT), from_hand=True)),
        ),
    ],
)

HELIOPTILE = pokemon(
    "MEG_52", "Helioptile", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Double Scratch", "C", 10, times_heads(2))],
)

HELIOLISK = pokemon(
    "MEG_53", "Heliolisk", "Lightning", "Stage1", "Helioptile", hp=120, retreat=1,
    weakness="Fighting",
    attacks=[attack("Dazzle Blast", "C", 20, inflict("confused")), attack("Head Bolt", "LC", 70)],
)
