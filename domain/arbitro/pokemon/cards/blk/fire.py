"""Black Bolt: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, discarding
from arbitro.pokemon.vocabulary.attack_damage import nothing_unless
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import at_least
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import basic_energy
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_BENCH,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import before_damage
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import energy

VICTINI = pokemon(
    "BLK_12", "Victini", "Fire", "Basic", hp=80, retreat=1, weakness="Water",
    attacks=[attack("V-Force", "RR", 120, nothing_unless(at_least(5, YOUR_BENCH)))],
)

DARUMAKA = pokemon(
    "BLK_13", "Darumaka", "Fire", "Basic", hp=80, retreat=2, weakness="Water",
    attacks=[attack("Will-O-Wisp", "RC", 30)],
)

DARMANITAN = pokemon(
    "BLK_14", "Darmanitan", "Fire", "Stage1", "Darumaka", hp=140, retreat=2, weakness="Water",
    attacks=[
        attack("Searing Flame", "RC", 50, inflict("burned")),
        attack("Smashing Headbutt", "RCCC", 180, discard(energy(2, energy_on(THIS)))),
    ],
)

LARVESTA = pokemon(
    "BLK_15", "Larvesta", "Fire", "Basic", hp=60, retreat=1, weakness="Water",
    attacks=[attack("Peck Off", "C", 10, before_damage(discard(tools_on(OPPONENTS_ACTIVE))))],
)

VOLCARONA = pokemon(
    "BLK_16", "Volcarona", "Fire", "Stage1", "Larvesta", hp=120, retreat=1, weakness="Water",
    abilities=[
        ability("Torrid Scales", inflict("burned"), cost=discarding(1, basic_energy("Fire"))),
    ],
    attacks=[attack("Fire Wing", "RCC", 70)],
)
