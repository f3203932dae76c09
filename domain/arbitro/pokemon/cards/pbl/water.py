"""Pitch Black: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, opponents_prizes, per
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.counters import heal, heal_fully
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.kinds import name_includes
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS, YOUR_BENCH, YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import when_evolved

GOLDEEN = pokemon(
    "PBL_13", "Goldeen", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Pierce", "CC", 30)],
)

SEAKING = pokemon(
    "PBL_14", "Seaking", "Water", "Stage1", "Goldeen", hp=110, retreat=1, weakness="Lightning",
    attacks=[
        attack(
            "Hydro Jet", "CCC", 0,
            damage_to(per(30, amount_of_energy(THIS, "Water")), a(OPPONENTS_POKEMON)),
        ),
    ],
)

WAILMER = pokemon(
    "PBL_15", "Wailmer", "Water", "Basic", hp=130, retreat=4, weakness="Lightning",
    attacks=[attack("Water Gun", "WW", 40), attack("Wave Splash", "WWW", 80)],
)

WAILORD_EX = pokemon(
    "PBL_16", "Wailord ex", "Water", "Stage1", "Wailmer", hp=380, retreat=4, weakness="Lightning",
    tags=["ex"],
    attacks=[
        attack("Surf", "WWW", 120),
        attack("Falling Down", "WWWWW", 270, inflict("asleep", on=THIS)),
    ],
)

RELICANTH = pokemon(
    "PBL_17", "Relicanth", "Water", "Basic", hp=100, retreat=1, weakness="Lightning",
    attacks=[
        attack("Fossil Beatdown", "C", 10, plus(30, per=YOUR_BENCH & name_includes("Antique"))),
    ],
)

POPPLIO = pokemon(
    "PBL_18", "Popplio", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Pound", "W", 20)],
)

BRIONNE = pokemon(
    "PBL_19", "Brionne", "Water", "Stage1", "Popplio", hp=90, retreat=2, weakness="Lightning",
    attacks=[attack("Hyper Voice", "W", 40)],
)

PRIMARINA = pokemon(
    "PBL_20", "Primarina", "Water", "Stage2", "Brionne", hp=150, retreat=2, weakness="Lightning",
    abilities=[when_evolved("Enriching Melody", heal_fully(a(YOUR_POKEMON)))],
    attacks=[attack("Aqua Return", "WC", 120, shuffle_into_deck(THIS))],
)

FINIZEN = pokemon(
    "PBL_21", "Finizen", "Water", "Basic", hp=80, retreat=2, weakness="Lightning",
    attacks=[attack("Draining Fin", "WW", 20, heal(20, THIS))],
)

PALAFIN = pokemon(
    "PBL_22", "Palafin", "Water", "Stage1", "Finizen", hp=150, retreat=2, weakness="Lightning",
    attacks=[attack("Knuckle Justice", "WW", 80, if_(is_exactly(1, opponents_prizes), plus(200)))],
)
