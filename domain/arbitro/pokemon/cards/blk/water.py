"""Black Bolt: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import hinders
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC, ITEM, printed_hp_at_most
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_ATTACK
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, IN_OPPONENTS_DISCARD, THIS
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a

TIRTOUGA = pokemon(
    "BLK_22", "Tirtouga", "Water", "Stage1", "Antique Cover Fossil", hp=100, retreat=3,
    weakness="Lightning",
    attacks=[
        attack("Ancient Seaweed", "W", 30, times(IN_OPPONENTS_DISCARD & ITEM)),
        attack("Surf", "WCC", 80),
    ],
)

ALOMOMOLA = pokemon(
    "BLK_24", "Alomomola", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    abilities=[
        ability(
            "Gentle Fin",
            bench(a(IN_DISCARD & BASIC & printed_hp_at_most(70))),
            only_if=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Waterfall", "WCC", 70)],
)

CUBCHOO = pokemon(
    "BLK_25", "Cubchoo", "Water", "Basic", hp=70, retreat=2, weakness="Metal",
    attacks=[attack("Snotted Up", "W", 10, hinders(CANNOT_ATTACK))],
)
