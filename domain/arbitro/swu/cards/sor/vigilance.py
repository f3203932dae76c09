"""Vigilance cards."""

from arbitro.swu.vocabulary.abilities import constant, on_attack, when_defeated, when_played
from arbitro.swu.vocabulary.amounts import damage_on
from arbitro.swu.vocabulary.card_types import event, unit, upgrade
from arbitro.swu.vocabulary.changes import SENTINEL, gains, restore
from arbitro.swu.vocabulary.conditions import there_is
from arbitro.swu.vocabulary.damage import heal
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.selectors import (
    ATTACHED_UNIT,
    BASE,
    DAMAGED,
    FRIENDLY,
    IT,
    NON_LEADER,
    OTHER,
    THIS,
    UNIT,
    titled,
    trait,
)
from arbitro.swu.vocabulary.sequencing import any_players, if_, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import defeat, give_experience, give_shield

RESTORED_ARC_170 = unit(
    "SOR_044", "Restored ARC-170", arena="space", cost=2, power=2, hp=3,
    aspects=["vigilance", "heroism"], traits=["rebel", "vehicle", "fighter"],
    abilities=[restore(1)],
)

YODA = unit(
    "SOR_045", "Yoda", "Old Master", arena="ground", cost=3, power=2, hp=4,
    aspects=["vigilance", "heroism"], traits=["force", "jedi"],
    abilities=[restore(2), when_defeated(any_players(draw(1)))],
)

CONSULAR_SECURITY_FORCE = unit(
    "SOR_046", "Consular Security Force", arena="ground", cost=4, power=3, hp=7,
    aspects=["vigilance", "heroism"], traits=["rebel", "trooper"],
)

VIGILANT_HONOR_GUARDS = unit(
    "SOR_048", "Vigilant Honor Guards", arena="ground", cost=5, power=4, hp=6,
    aspects=["vigilance", "heroism"], traits=["rebel"],
    abilities=[constant(THIS & ~DAMAGED, gains(SENTINEL))],
)

OBI_WAN_KENOBI = unit(
    "SOR_049", "Obi-Wan Kenobi", "Following Fate", arena="ground", cost=6, power=4, hp=6,
    aspects=["vigilance", "heroism"], traits=["force", "jedi"],
    abilities=[
        SENTINEL,
        when_defeated(
            give_experience(2, a(OTHER & FRIENDLY & UNIT)),
            if_(there_is(IT & trait("force")), draw(1)),
        ),
    ],
)

LUKES_LIGHTSABER = upgrade(
    "SOR_053", "Luke's Lightsaber", cost=2, power=3, hp=1, unique=True,
    aspects=["vigilance", "heroism"], traits=["item", "weapon", "lightsaber"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[
        when_played(if_(
            there_is(ATTACHED_UNIT & titled("Luke Skywalker")),
            heal(damage_on(ATTACHED_UNIT), ATTACHED_UNIT),
            give_shield(ATTACHED_UNIT),
        )),
    ],
)

THE_2_1B_SURGICAL_DROID = unit(
    "SOR_059", "2-1B Surgical Droid", arena="ground", cost=1, power=1, hp=3,
    aspects=["vigilance"], traits=["droid"],
    abilities=[on_attack(may(heal(2, a(OTHER & UNIT))))],
)

CLOUD_CITY_WING_GUARD = unit(
    "SOR_063", "Cloud City Wing Guard", arena="ground", cost=3, power=2, hp=4,
    aspects=["vigilance"], traits=["fringe", "trooper"],
    abilities=[SENTINEL],
)

SYSTEM_PATROL_CRAFT = unit(
    "SOR_066", "System Patrol Craft", arena="space", cost=4, power=3, hp=4,
    aspects=["vigilance"], traits=["vehicle", "fighter"],
    abilities=[SENTINEL],
)

RESILIENT = upgrade(
    "SOR_069", "Resilient", cost=1, power=0, hp=3,
    aspects=["vigilance"], traits=["innate"],
)

REPAIR = event(
    "SOR_074", "Repair", cost=1,
    aspects=["vigilance"], traits=["supply"],
    effects=[heal(3, a(UNIT | BASE))],
)

VANQUISH = event(
    "SOR_078", "Vanquish", cost=5,
    aspects=["vigilance"], traits=["tactic"],
    effects=[defeat(a(NON_LEADER & UNIT))],
)
