"""Vigilance events."""


from arbitro.swu.catalogue import X_WING
from arbitro.swu.vocabulary.abilities import when
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    NON_LEADER,
    UPGRADED,
    trait,
    with_remaining_hp_at_most,
)
from arbitro.swu.vocabulary.amounts import damage_on
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains, gets, loses
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.conditions import not_, there_is
from arbitro.swu.vocabulary.durations import for_this_phase, next_time_this_phase
from arbitro.swu.vocabulary.hand_and_deck import LEAVE_IT
from arbitro.swu.vocabulary.keywords import SABOTEUR, SENTINEL
from arbitro.swu.vocabulary.replacements import can_be_prevented, prevent_it
from arbitro.swu.vocabulary.selectors import BASE, IT, SPACE_UNIT, UNIT
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create, give_experience, give_shield
from arbitro.swu.vocabulary.units import defeat, take_control

POWER_FROM_PAIN = event(
    "JTL_042", "Power from Pain", cost=3,
    aspects=["vigilance", "villainy"], traits=["tactic"],
    effects=[choose(a(UNIT), to="alter-stats"), for_this_phase(IT, gets(damage_on(IT), 0))],
)

NO_GLORY_ONLY_RESULTS = event(
    "JTL_043", "No Glory, Only Results", cost=5,
    aspects=["vigilance", "villainy"], traits=["tactic"],
    effects=[take_control(a(NON_LEADER & UNIT)), defeat(IT)],
)

YOURE_ALL_CLEAR_KID = event(
    "JTL_055", "You're All Clear, Kid", cost=2,
    aspects=["vigilance", "heroism"], traits=["gambit"],
    effects=[
        if_you_do(
            defeat(a(ENEMY & SPACE_UNIT & with_remaining_hp_at_most(3))),
            if_(not_(there_is(ENEMY & SPACE_UNIT)), may(give_experience(1, a(UNIT)))),
        ),
    ],
)

CLOSE_THE_SHIELD_GATE = event(
    "JTL_074", "Close the Shield Gate", cost=1,
    aspects=["vigilance"], traits=["tactic"],
    effects=[
        choose(a(BASE)),
        next_time_this_phase(
            when("would-be-damaged", IT)(if_(can_be_prevented, prevent_it(), otherwise=LEAVE_IT)),
            about=IT,
        ),
    ],
)

COVERING_THE_WING = event(
    "JTL_076", "Covering the Wing", cost=2,
    aspects=["vigilance"], traits=["tactic"],
    effects=[create(1, X_WING), may(give_shield(a(UNIT & ~IT)))],
)

IN_THE_HEAT_OF_BATTLE = event(
    "JTL_077", "In the Heat of Battle", cost=2,
    aspects=["vigilance"], traits=["disaster"],
    effects=[for_this_phase(UNIT, gains(SENTINEL), loses(SABOTEUR))],
)

DIRECT_HIT = event(
    "JTL_078", "Direct Hit", cost=4,
    aspects=["vigilance"], traits=["tactic"],
    effects=[defeat(a(NON_LEADER & UNIT & trait("vehicle")))],
)

OUT_THE_AIRLOCK = event(
    "JTL_079", "Out the Airlock", cost=5,
    aspects=["vigilance"], traits=["tactic"],
    effects=[for_this_phase(a(UNIT), gets(-5, -5))],
)

NEBULA_IGNITION = event(
    "JTL_080", "Nebula Ignition", cost=9,
    aspects=["vigilance"], traits=["disaster"],
    effects=[defeat(UNIT & ~UPGRADED)],
)
