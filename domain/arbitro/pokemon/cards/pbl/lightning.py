"""Pitch Black: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import (
    damage_to,
    ignoring,
    nothing_unless,
    recoil,
    times,
)
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach, switch_out
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, basic_energy, named
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS, YOUR_BENCH, energy_on
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_knocked_out

ELECTRIKE = pokemon(
    "PBL_23", "Electrike", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Collect", "L", 0, draw(1)), attack("Tackle", "LL", 30)],
)

MANECTRIC = pokemon(
    "PBL_24", "Manectric", "Lightning", "Stage1", "Electrike", hp=120, retreat=1,
    weakness="Fighting",
    attacks=[
        attack("Flashing Barrier", "LL", 50, guards(safe_from_damage(EVOLUTION))),
        attack("Sonic Edge", "LLL", 110, ignoring("effects")),
    ],
)

CHARJABUG = pokemon(
    "PBL_25", "Charjabug", "Lightning", "Stage1", "Grubbin", hp=100, retreat=2, weakness="Fighting",
    attacks=[attack("Vise Grip", "L", 30), attack("Ram", "LL", 50)],
)

VIKAVOLT = pokemon(
    "PBL_26", "Vikavolt", "Lightning", "Stage2", "Charjabug", hp=160, retreat=2,
    weakness="Fighting",
    attacks=[
        attack("Quick Dive", "L", 0, damage_to(50, a(OPPONENTS_POKEMON))),
        attack(
            "Giga Railgun", "LL", 260,
            nothing_unless(energy_on(THIS) & named("Voltaic Lightning Energy")),
        ),
    ],
)

MEGA_ZERAORA_EX = pokemon(
    "PBL_27", "Mega Zeraora ex", "Lightning", "Basic", hp=270, retreat=1, weakness="Fighting",
    tags=["ex", "Mega"],
    attacks=[
        attack("Thunderous Fist", "L", 60, times(amount_of_energy(THIS, "Lightning"))),
        attack("Zepto Turn", "LLL", 150, switch_out()),
    ],
)

MIRAIDON = pokemon(
    "PBL_28", "Miraidon", "Lightning", "Basic", hp=120, retreat=1, weakness="Fighting",
    abilities=[
        when_knocked_out(
            attach(
                up_to(2, energy_on(THIS) & basic_energy("Lightning")),
                to=a(YOUR_BENCH), together=True,
            ),
            name="Photon Cord", pokemon=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Thunder", "LL", 90, recoil(30))],
)
