"""Twilight of the Republic."""

from arbitro.swu.catalogue import BATTLE_DROID, CLONE_TROOPER
from arbitro.swu.vocabulary.abilities import action, on_attack, when, when_played
from arbitro.swu.vocabulary.adjectives import (
    ANY,
    ENEMY,
    FRIENDLY,
    FRIENDLY_UNIT_AS_LAST_KNOWN,
    OTHER,
    aspect,
)
from arbitro.swu.vocabulary.card_types import flipping_leader, leader, unit
from arbitro.swu.vocabulary.changes import gets
from arbitro.swu.vocabulary.conditions import this_phase_a_friendly_unit, you_played_this_phase
from arbitro.swu.vocabulary.costs import EXHAUST
from arbitro.swu.vocabulary.damage import deal, heal
from arbitro.swu.vocabulary.durations import while_this_is_in_play
from arbitro.swu.vocabulary.hand_and_deck import discard, draw
from arbitro.swu.vocabulary.keywords import AMBUSH, coordinate, exploit, raid
from arbitro.swu.vocabulary.searching import search_top
from arbitro.swu.vocabulary.selectors import (
    ENEMY_BASE,
    GROUND_UNIT,
    IN_HAND,
    THAT_CARD,
    UNIT,
    YOUR_BASE,
)
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import exhaust, flip_this_leader, may_exhaust_this_leader_to

JANGO_FETT = leader(
    "TWI_016", "Jango Fett", "Concealing the Conspiracy", cost=5, power=3, hp=7,
    aspects=["cunning", "villainy"], traits=["underworld", "bounty hunter"],
    abilities=[
        when("damaged", ENEMY & UNIT, by=FRIENDLY_UNIT_AS_LAST_KNOWN)(
            may_exhaust_this_leader_to(exhaust(THAT_CARD)),
        ),
    ],
    deployed=[
        when("damaged", ENEMY & UNIT, by=FRIENDLY_UNIT_AS_LAST_KNOWN)(may(exhaust(THAT_CARD))),
    ],
)

CHANCELLOR_PALPATINE = flipping_leader(
    "TWI_017", "Chancellor Palpatine", "Playing Both Sides",
    aspects=["cunning", "heroism"], traits=["republic", "official"],
    abilities=[
        action(
            [EXHAUST],
            if_(
                this_phase_a_friendly_unit("defeated", aspect("heroism")),
                draw(1),
                heal(2, YOUR_BASE),
                flip_this_leader(),
            ),
        ),
    ],
    flipped_aspects=["cunning", "villainy"],
    flipped=[
        action(
            [EXHAUST],
            if_(
                you_played_this_phase(aspect("villainy")),
                create(1, CLONE_TROOPER),
                deal(2, ENEMY_BASE),
                flip_this_leader(),
            ),
        ),
    ],
)

MULTI_TROOP_TRANSPORT = unit(
    "TWI_066", "Multi-Troop Transport", arena="ground", cost=7, power=3, hp=6,
    aspects=["vigilance"], traits=["separatist", "vehicle", "tank"],
    abilities=[exploit(2), on_attack(create(1, BATTLE_DROID))],
)

SEPARATIST_SUPER_TANK = unit(
    "TWI_087", "Separatist Super Tank", arena="ground", cost=9, power=8, hp=8,
    aspects=["command", "villainy"], traits=["separatist", "vehicle", "tank"],
    abilities=[exploit(3)],
)

HUYANG = unit(
    "TWI_110", "Huyang", "Enduring Instructor", arena="ground", cost=3, power=2, hp=4,
    aspects=["command"], traits=["jedi", "droid"],
    abilities=[when_played(while_this_is_in_play(a(OTHER & FRIENDLY & UNIT), gets(+2, +2)))],
)

BATCH_BROTHERS = unit(
    "TWI_144", "Batch Brothers", arena="ground", cost=3, power=2, hp=1,
    aspects=["aggression", "heroism"], traits=["republic", "clone", "trooper"],
    abilities=[when_played(create(1, CLONE_TROOPER))],
)

ANAKIN_SKYWALKER = unit(
    "TWI_147", "Anakin Skywalker", "Maverick Mentor", arena="ground", cost=5, power=6, hp=6,
    aspects=["aggression", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[coordinate(on_attack(draw(1)))],
)

CLONE_HEAVY_GUNNER = unit(
    "TWI_158", "Clone Heavy Gunner", arena="ground", cost=2, power=1, hp=3,
    aspects=["aggression"], traits=["republic", "clone", "trooper"],
    abilities=[coordinate(gets(+2, 0))],
)

R2_D2 = unit(
    "TWI_193", "R2-D2", "Full of Solutions", arena="ground", cost=2, power=2, hp=4,
    aspects=["cunning", "heroism"], traits=["republic", "droid"],
    abilities=[
        when_played(if_you_do(discard(up_to(1, IN_HAND)), search_top(3, ANY, reveal=False))),
    ],
)

PLO_KOON = unit(
    "TWI_196", "Plo Koon", "Koh-to-yah!", arena="ground", cost=5, power=3, hp=6,
    aspects=["cunning", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[AMBUSH, coordinate(raid(3))],
)

TRI_DROID_SUPPRESSOR = unit(
    "TWI_217", "Tri-Droid Suppressor", arena="ground", cost=7, power=4, hp=7,
    aspects=["cunning"], traits=["separatist", "droid", "vehicle", "walker"],
    abilities=[exploit(2), when_played(exhaust(a(ENEMY & GROUND_UNIT)))],
)

BATTLE_DROID_TOKEN = unit(
    "TWI_T01", "Battle Droid", arena="ground", cost=0, power=1, hp=1, token=True,
    aspects=["villainy"], traits=["separatist", "droid", "trooper"],
)

CLONE_TROOPER_TOKEN = unit(
    "TWI_T02", "Clone Trooper", arena="ground", cost=0, power=2, hp=2, token=True,
    aspects=["heroism"], traits=["republic", "clone", "trooper"],
)
