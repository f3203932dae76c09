"""White Flare: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import has_extra_energy
from arbitro.pokemon.vocabulary.counters import move_counters
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.kinds import ITEM, TOOL
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_BE_PLAYED
from arbitro.pokemon.vocabulary.selectors import (
    IN_OPPONENTS_HAND,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a

COFAGRIGUS = pokemon(
    "WHT_40", "Cofagrigus", "Psychic", "Stage1", "Yamask", hp=120, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Extended Damagriiigus", "PC", 0,
            move_counters(None, a(YOUR_BENCH), a(OPPONENTS_POKEMON)),
        ),
        attack("Perplex", "PCC", 60, inflict("confused")),
    ],
)

FRILLISH = pokemon(
    "WHT_44", "Frillish", "Psychic", "Basic", hp=80, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Oceanic Gloom", "P", 20, locks(ITEM))],
)

JELLICENT_EX = pokemon(
    "WHT_45", "Jellicent ex", "Psychic", "Stage1", "Frillish", hp=270, retreat=3,
    weakness="Darkness", resistance=("Fighting", -30), tags=["ex"],
    abilities=[
        continuous(
            IN_OPPONENTS_HAND & (ITEM | TOOL),
            CANNOT_BE_PLAYED,
            name="Oceanic Curse", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Power Press", "PC", 80, if_(has_extra_energy(2), plus(80)))],
)
