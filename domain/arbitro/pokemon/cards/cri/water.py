"""Chaos Rising: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, discarding
from arbitro.pokemon.vocabulary.attack_damage import plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.kinds import POKEMON, basic_energy, providing
from arbitro.pokemon.vocabulary.selectors import IT, OPPONENTS_POKEMON, THIS, energy_on, top_cards
from arbitro.pokemon.vocabulary.sequencing import before_damage, may
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, up_to

FROAKIE = pokemon(
    "CRI_20", "Froakie", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Collect", "C", 0, draw(1)), attack("Water Gun", "W", 10)],
)

FROGADIER = pokemon(
    "CRI_21", "Frogadier", "Water", "Stage1", "Froakie", hp=100, retreat=1, weakness="Lightning",
    attacks=[
        attack("Summoning Jutsu", "W", 0, search_for(up_to(3, POKEMON))),
        attack("Aqua Edge", "WW", 50),
    ],
)

MEGA_GRENINJA_EX = pokemon(
    "CRI_22", "Mega Greninja ex", "Water", "Stage2", "Frogadier", hp=350, retreat=1,
    weakness="Lightning", tags=["ex", "Mega"],
    abilities=[
        ability(
            "Mortal Shuriken",
            put_counters(6, a(OPPONENTS_POKEMON)),
            only_if=THIS & ACTIVE, cost=discarding(1, basic_energy("Water")),
        ),
    ],
    attacks=[
        attack(
            "Ninja Spinner", "WW", 120,
            may(put_in_hand(a(energy_on(THIS) & providing("Water"))), plus(80)),
        ),
    ],
)

BERGMITE = pokemon(
    "CRI_23", "Bergmite", "Water", "Basic", hp=80, retreat=2, weakness="Metal",
    attacks=[attack("Chilly", "W", 10), attack("Frost Breath", "WCC", 50)],
)

AVALUGG = pokemon(
    "CRI_24", "Avalugg", "Water", "Stage1", "Bergmite", hp=160, retreat=4, weakness="Metal",
    attacks=[
        attack(
            "Iceberg Breaker", "W", 60,
            before_damage(discard(top_cards(6))),
            times(IT & basic_energy("Water")),
        ),
        attack("Frost Stamp", "WWCC", 160),
    ],
)
