"""Phantasmal Flames: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, plus, recoil, times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import NO_RETREAT_COST
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import (
    BASIC_ENERGY,
    EX,
    MEGA_EX,
    basic_energy,
    of_type,
    providing,
)
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.status import HAS_ENERGY
from arbitro.pokemon.vocabulary.targets import a, any_number, fully, up_to

CHARMANDER = pokemon(
    "PFL_11", "Charmander", "Fire", "Basic", hp=80, retreat=2, weakness="Water",
    abilities=[continuous(THIS & ~HAS_ENERGY, NO_RETREAT_COST, name="Agile")],
    attacks=[attack("Live Coal", "R", 20)],
)

CHARMELEON = pokemon(
    "PFL_12", "Charmeleon", "Fire", "Stage1", "Charmander", hp=110, retreat=2, weakness="Water",
    attacks=[attack("Steady Firebreathing", "R", 40)],
)

MEGA_CHARIZARD_X_EX = pokemon(
    "PFL_13", "Mega Charizard X ex", "Fire", "Stage2", "Charmeleon", hp=360, retreat=2,
    weakness="Water", tags=["ex", "Mega"],
    attacks=[
        attack(
            "Inferno X", "RR", 90,
            times_each(discard(any_number(energy_on(YOUR_POKEMON) & providing("Fire")))),
        ),
    ],
)

MOLTRES = pokemon(
    "PFL_14", "Moltres", "Fire", "Basic", hp=120, retreat=1, weakness="Water",
    attacks=[attack("Fighting Wings", "R", 20, if_(OPPONENTS_ACTIVE & EX, plus(90)))],
)

DARUMAKA = pokemon(
    "PFL_15", "Darumaka", "Fire", "Basic", hp=80, retreat=2, weakness="Water",
    attacks=[attack("Blaze Ball", "CCC", 10, plus(20, per=amount_of_energy(THIS, "Fire")))],
)

DARMANITAN = pokemon(
    "PFL_16", "Darmanitan", "Fire", "Stage1", "Darumaka", hp=150, retreat=3, weakness="Water",
    attacks=[attack("Blaze Ball", "CCCC", 40, plus(40, per=amount_of_energy(THIS, "Fire")))],
)

RESHIRAM = pokemon(
    "PFL_17", "Reshiram", "Fire", "Basic", hp=130, retreat=2, weakness="Water",
    attacks=[attack("Combustion", "R", 30), attack("Burning Flare", "RRRR", 240, recoil(60))],
)

ORICORIO_EX = pokemon(
    "PFL_18", "Oricorio ex", "Fire", "Basic", hp=190, retreat=1, weakness="Water", tags=["ex"],
    abilities=[
        ability(
            "Excited Turbo",
            attach(a(IN_HAND & basic_energy("Fire")), to=a(YOUR_BENCH & of_type("Fire"))),
            only_if=YOUR_POKEMON & MEGA_EX & of_type("Fire"), limit="none",
        ),
    ],
    attacks=[attack("Fire Wing", "RRC", 110)],
)

CHARCADET = pokemon(
    "PFL_19", "Charcadet", "Fire", "Basic", hp=70, retreat=2, weakness="Water",
    attacks=[
        attack("Gather Strength", "R", 0, search_for(up_to(2, BASIC_ENERGY))),
        attack("Chop", "R", 10),
    ],
)

CERULEDGE = pokemon(
    "PFL_20", "Ceruledge", "Fire", "Stage1", "Charcadet", hp=140, retreat=2, weakness="Water",
    attacks=[
        attack(
            "Infernal Slash", "R", 220,
            if_you_do(discard(fully(4, IN_HAND & basic_energy("Fire"))), otherwise=does_nothing()),
        ),
    ],
)
