"""Pitch Black: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus, times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.conditions import at_most, has_extra_energy
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, OPPONENTS, basic_energy, of_type
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    CHOSEN,
    IN_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import BENCHED, for_which
from arbitro.pokemon.vocabulary.targets import a, up_to

SKARMORY = pokemon(
    "PBL_60", "Skarmory", "Metal", "Basic", hp=120, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Steel Cutter", "M", 40, times_each(discard(up_to(2, IN_HAND & basic_energy("Metal")))),
        ),
    ],
)

SHIELDON = pokemon(
    "PBL_61", "Shieldon", "Metal", "Stage1", "Antique Armor Fossil", hp=100, retreat=3,
    weakness="Fire", resistance=("Grass", -30),
    attacks=[attack("Smithereen Smash", "MC", 50, discard(a(energy_on(OPPONENTS_ACTIVE))))],
)

BASTIODON = pokemon(
    "PBL_62", "Bastiodon", "Metal", "Stage2", "Shieldon", hp=160, retreat=4, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[
        continuous(
            YOUR_POKEMON,
            safe_from_damage(OPPONENTS & for_which(at_most(2, amount_of_energy(CHOSEN)))),
            name="Ancient Bulwark", provided=THIS & BENCHED,
        ),
    ],
    attacks=[attack("Hammer In", "MMC", 160)],
)

BRONZOR = pokemon(
    "PBL_63", "Bronzor", "Metal", "Basic", hp=80, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Mirror Attack", "M", 10, if_(OPPONENTS_ACTIVE & of_type("Metal"), plus(30)))],
)

BRONZONG = pokemon(
    "PBL_64", "Bronzong", "Metal", "Stage1", "Bronzor", hp=130, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Gentle Slap", "M", 40),
        attack("Metal Block", "MMC", 120, guards(takes_less_damage(100, EVOLUTION))),
    ],
)

MEGA_EXCADRILL_EX = pokemon(
    "PBL_65", "Mega Excadrill ex", "Metal", "Stage1", "Drilbur", hp=340, retreat=4, weakness="Fire",
    resistance=("Grass", -30), tags=["ex", "Mega"],
    attacks=[
        attack("Undermine", "MM", 90, mill(2)),
        attack("Maximum Drilling", "MMM", 200, if_(has_extra_energy(2), plus(130))),
    ],
)
