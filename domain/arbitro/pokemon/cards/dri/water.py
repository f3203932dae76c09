"""Destined Rivals: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.kinds import BASIC, named, owned_by
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_

TEAM_ROCKETS_ARTICUNO = pokemon(
    "DRI_51", "Team Rocket's Articuno", "Water", "Basic", hp=120, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    abilities=[
        continuous(
            YOUR_POKEMON & BASIC & owned_by("Team Rocket"),
            safe_from_effects(),
            name="Repelling Veil",
        ),
    ],
    attacks=[
        attack(
            "Dark Frost", "WCC", 60, if_(energy_on(THIS) & named("Team Rocket's Energy"), plus(60)),
        ),
    ],
)
