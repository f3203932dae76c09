"""Ascended Heroes: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import times, times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import SUPPORTER, name_includes
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    IN_HAND,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.targets import a, any_number, at_random
from arbitro.pokemon.vocabulary.triggers import when_damaged

TEAM_ROCKETS_HONCHKROW = pokemon(
    "ASC_127", "Team Rocket's Honchkrow", "Darkness", "Stage1", "Team Rocket's Murkrow", hp=130,
    retreat=1, weakness="Lightning", resistance=("Fighting", -30),
    attacks=[
        attack(
            "Rocket Feathers", "CC", 60,
            times_each(discard(any_number(IN_HAND & SUPPORTER & name_includes("Team Rocket")))),
        ),
        attack("Hammer In", "DCC", 100),
    ],
)

GALARIAN_ZIGZAGOON = pokemon(
    "ASC_130", "Galarian Zigzagoon", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Gnaw", "D", 10)],
)

GALARIAN_LINOONE = pokemon(
    "ASC_131", "Galarian Linoone", "Darkness", "Stage1", "Galarian Zigzagoon", hp=90, retreat=2,
    weakness="Grass",
    attacks=[attack("Gnaw", "D", 20), attack("Claw Slash", "DC", 50)],
)

GALARIAN_OBSTAGOON = pokemon(
    "ASC_132", "Galarian Obstagoon", "Darkness", "Stage2", "Galarian Linoone", hp=170, retreat=2,
    weakness="Grass",
    attacks=[
        attack("Scarring Shout", "DC", 70, times(counters_on(OPPONENTS_ACTIVE))),
        attack("Punk Smash", "DCC", 160, discard(a(energy_on(THIS)))),
    ],
)

MEGA_SCRAFTY_EX = pokemon(
    "ASC_135", "Mega Scrafty ex", "Darkness", "Stage1", "Scraggy", hp=330, retreat=2,
    weakness="Grass", tags=["ex", "Mega"],
    abilities=[when_damaged(put_counters(5, ATTACKING), name="Counterattacking Crest")],
    attacks=[attack("Outlaw Leg", "DDC", 160, discard(at_random(1, IN_OPPONENTS_HAND)), mill(1))],
)
