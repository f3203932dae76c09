"""SVP Black Star Promos: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import more_counters_for
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.kinds import ANY
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS, YOUR_BENCH
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import up_to

PECHARUNT = pokemon(
    "SVP_129", "Pecharunt", "Darkness", "Basic", hp=80, retreat=1, weakness="Fighting",
    abilities=[
        continuous(
            OPPONENTS_POKEMON,
            more_counters_for("poisoned", 5),
            name="Toxic Subjugation", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Poison Chain", "DC", 10, inflict("poisoned"), traps())],
)

SCRAFTY = pokemon(
    "SVP_188", "Scrafty", "Darkness", "Stage1", "Scraggy", hp=120, retreat=1, weakness="Grass",
    attacks=[
        attack("Nab 'n' Dash", "C", 0, search_for(up_to(YOUR_BENCH, ANY))),
        attack("High Jump Kick", "DCC", 100),
    ],
)
