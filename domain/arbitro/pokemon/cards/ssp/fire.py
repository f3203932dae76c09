"""Surging Sparks: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import opponents_prizes
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import (
    ENERGY_CARD,
    EVOLUTION,
    STAGE_1,
    TERA,
    of_type,
    providing,
)
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a

PALDEAN_TAUROS = pokemon(
    "SSP_18", "Paldean Tauros", "Fire", "Basic", hp=130, retreat=2, weakness="Water",
    attacks=[
        attack("Rear Kick", "R", 30),
        attack("Spirited Tackle", "RCC", 90, if_(OPPONENTS_ACTIVE & STAGE_1, plus(90))),
    ],
)

HO_OH = pokemon(
    "SSP_19", "Ho-Oh", "Fire", "Basic", hp=130, retreat=2, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Flap", "RC", 50),
        attack("Shining Blaze", "RRC", 100, if_(YOUR_BENCH & TERA, plus(100))),
    ],
)

VICTINI = pokemon(
    "SSP_21", "Victini", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    abilities=[
        continuous(
            YOUR_POKEMON & EVOLUTION & of_type("Fire"), does_more_damage(10), name="Victory Cheer",
        ),
    ],
    attacks=[attack("Flare", "RC", 30)],
)

CHARCADET = pokemon(
    "SSP_32", "Charcadet", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[attack("Will-O-Wisp", "R", 20)],
)

ARMAROUGE = pokemon(
    "SSP_34", "Armarouge", "Fire", "Stage1", "Charcadet", hp=140, retreat=2, weakness="Water",
    attacks=[
        attack("Combustion", "CC", 50),
        attack(
            "Crimson Blaster", "RRC", 0,
            discard(energy_on(THIS) & providing("Fire")),
            damage_to(180, a(OPPONENTS_BENCH)),
        ),
    ],
)

CERULEDGE_EX = pokemon(
    "SSP_36", "Ceruledge ex", "Fire", "Stage1", "Charcadet", hp=270, retreat=2, weakness="Water",
    tags=["ex", "Tera"],
    attacks=[
        attack("Abyssal Flames", "R", 30, plus(20, per=IN_DISCARD & ENERGY_CARD)),
        attack("Raging Amethyst", "RPM", 280, discard(energy_on(THIS))),
    ],
)

GOUGING_FIRE = pokemon(
    "SSP_38", "Gouging Fire", "Fire", "Basic", hp=130, retreat=2, weakness="Water",
    tags=["Ancient"],
    attacks=[
        attack("Lunge Out", "R", 30),
        attack("Blazing Charge", "RRC", 100, if_(at_most(4, opponents_prizes), plus(70))),
    ],
)
