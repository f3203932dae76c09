"""Bases."""

from arbitro.swu.catalogue import BATTLE_DROID
from arbitro.swu.vocabulary.abilities import constant, when
from arbitro.swu.vocabulary.adjectives import FRIENDLY, LEADER_UNIT
from arbitro.swu.vocabulary.card_types import base
from arbitro.swu.vocabulary.changes import gets
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.tokens import create

PAU_CITY = base(
    "TWI_019", "Pau City", hp=26,
    aspects=["vigilance"],
    abilities=[constant(FRIENDLY & LEADER_UNIT, gets(0, +1))],
)

SUNDARI = base("TWI_020", "Sundari", hp=30, aspects=["vigilance"])

THE_CRYSTAL_CITY = base("TWI_021", "The Crystal City", hp=30, aspects=["vigilance"])

DROID_MANUFACTORY = base(
    "TWI_022", "Droid Manufactory", hp=24,
    aspects=["command"],
    abilities=[when("deployed", FRIENDLY)(create(2, BATTLE_DROID))],
)

LAIR_OF_GRIEVOUS = base("TWI_023", "Lair of Grievous", hp=30, aspects=["command"])

TIPOCA_CITY = base("TWI_024", "Tipoca City", hp=30, aspects=["command"])

SHADOW_COLLECTIVE_CAMP = base(
    "TWI_025", "Shadow Collective Camp", hp=25,
    aspects=["aggression"],
    abilities=[when("deployed", FRIENDLY)(draw(1))],
)

KCM_MINING_FACILITY = base("TWI_026", "KCM Mining Facility", hp=30, aspects=["aggression"])

THE_NEST = base("TWI_027", "The Nest", hp=30, aspects=["aggression"])

PETRANAKI_ARENA = base(
    "TWI_028", "Petranaki Arena", hp=26,
    aspects=["cunning"],
    abilities=[constant(FRIENDLY & LEADER_UNIT, gets(+1, 0))],
)

LEVEL_1313 = base("TWI_029", "Level 1313", hp=30, aspects=["cunning"])

PYKE_PALACE = base("TWI_030", "Pyke Palace", hp=30, aspects=["cunning"])
