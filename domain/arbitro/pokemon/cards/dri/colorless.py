"""Destined Rivals: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, discarding
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.kinds import SUPPORTER, name_includes
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, IN_HAND
from arbitro.pokemon.vocabulary.sequencing import if_you_do, opponent
from arbitro.pokemon.vocabulary.targets import a

TEAM_ROCKETS_PORYGON = pokemon(
    "DRI_153", "Team Rocket's Porygon", "Colorless", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[
        attack("Hacking", "C", 0, if_you_do(discard(a(IN_HAND)), opponent(discard(a(IN_HAND))))),
    ],
)

TEAM_ROCKETS_PORYGON2 = pokemon(
    "DRI_154", "Team Rocket's Porygon2", "Colorless", "Stage1", "Team Rocket's Porygon", hp=90,
    retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "R Command", "CCC", 20, times(IN_DISCARD & SUPPORTER & name_includes("Team Rocket")),
        ),
    ],
)

TEAM_ROCKETS_PORYGON_Z = pokemon(
    "DRI_155", "Team Rocket's Porygon-Z", "Colorless", "Stage2", "Team Rocket's Porygon2", hp=140,
    retreat=1, weakness="Fighting",
    abilities=[ability("Reconstitute", draw(1), cost=discarding(2))],
    attacks=[
        attack("R Command", "CC", 20, times(IN_DISCARD & SUPPORTER & name_includes("Team Rocket"))),
    ],
)
