"""Destined Rivals: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import ignoring
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import mill, search_for
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.hand import discard, draw_until
from arbitro.pokemon.vocabulary.kinds import owned_by
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import may

ETHANS_SUDOWOODO = pokemon(
    "DRI_93", "Ethan's Sudowoodo", "Fighting", "Basic", hp=110, retreat=1, weakness="Grass",
    attacks=[
        attack("Impound", "F", 20, traps()),
        attack("Try to Imitate", "CC", 0, on_heads(use_an_attack_of(OPPONENTS_ACTIVE))),
    ],
)

TEAM_ROCKETS_LARVITAR = pokemon(
    "DRI_94", "Team Rocket's Larvitar", "Fighting", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Mountain Munch", "C", 10, mill(1))],
)

CYNTHIAS_GIBLE = pokemon(
    "DRI_102", "Cynthia's Gible", "Fighting", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Rock Hurl", "F", 20, ignoring("resistance"))],
)

CYNTHIAS_GABITE = pokemon(
    "DRI_103", "Cynthia's Gabite", "Fighting", "Stage1", "Cynthia's Gible", hp=100, retreat=1,
    weakness="Grass",
    abilities=[ability("Champion's Call", search_for(owned_by("Cynthia")))],
    attacks=[attack("Dragonslice", "F", 40)],
)

CYNTHIAS_GARCHOMP_EX = pokemon(
    "DRI_104", "Cynthia's Garchomp ex", "Fighting", "Stage2", "Cynthia's Gabite", hp=330, retreat=0,
    weakness="Grass", tags=["ex"],
    attacks=[
        attack("Corkscrew Dive", "F", 100, may(draw_until(6))),
        attack("Draconic Buster", "FF", 260, discard(energy_on(THIS))),
    ],
)
