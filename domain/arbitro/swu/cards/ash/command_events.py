"""Command events."""

from arbitro.swu.catalogue import MANDALORIAN
from arbitro.swu.vocabulary.abilities import when, while_being_played
from arbitro.swu.vocabulary.adjectives import (
    FRIENDLY,
    costing_at_most,
    in_the_arena_of,
    trait,
    with_power_at_least,
)
from arbitro.swu.vocabulary.amounts import number_of, power_of
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import costs_less, gets
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.conditions import you_control
from arbitro.swu.vocabulary.damage import deal, divide_damage_among_any
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.nested_actions import attack_with, play_unit
from arbitro.swu.vocabulary.replacements import redirect_it
from arbitro.swu.vocabulary.resources import resource
from arbitro.swu.vocabulary.selectors import (
    DEFENDER,
    IN_YOUR_DISCARD,
    IT,
    THE_DOER,
    UNIT,
    top_of_deck,
)
from arbitro.swu.vocabulary.sequencing import if_you_do, may, one_at_a_time
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import defeat

LONG_LIVE_THE_EMPIRE = event(
    "ASH_103", "Long Live the Empire", cost=2,
    aspects=["command", "villainy"], traits=["imperial"],
    effects=[if_you_do(defeat(a(FRIENDLY & UNIT & trait("imperial"))), resource(top_of_deck()))],
)

DATHOMIRI_MAGICKS = event(
    "ASH_104", "Dathomiri Magicks", cost=6,
    aspects=["command", "villainy"], traits=["force"],
    abilities=[while_being_played(costs_less(1), if_=you_control(UNIT & trait("force")))],
    effects=[
        one_at_a_time(
            play_unit(
                up_to(1, IN_YOUR_DISCARD & ~trait("vehicle") & costing_at_most(2)), free=True,
            ),
            at_most=3,
        ),
    ],
)

THE_STUDENT_GUIDES_THE_MASTER = event(
    "ASH_115", "The Student Guides the Master", cost=1,
    aspects=["command", "heroism"], traits=["learned"],
    effects=[
        for_this_phase(
            a(FRIENDLY & UNIT),
            gets(number_of(FRIENDLY & UNIT & ~with_power_at_least(power_of(IT))), 0),
        ),
    ],
)

DISPLAY_OF_STRENGTH = event(
    "ASH_136", "Display of Strength", cost=2,
    aspects=["command"], traits=["tactic"],
    effects=[for_this_phase(a(UNIT), gets(+3, +3))],
)

WIPE_THEM_OUT = event(
    "ASH_137", "Wipe Them Out", cost=2,
    aspects=["command"], traits=["tactic"],
    effects=[
        attack_with(
            a(UNIT),
            meanwhile=when("would-have-excess-damage", by=IT)(
                may(redirect_it(a(UNIT & in_the_arena_of(THE_DOER) & ~DEFENDER))),
            ),
        ),
    ],
)

TURNING_THE_TIDE = event(
    "ASH_138", "Turning the Tide", cost=3,
    aspects=["command"], traits=["tactic"],
    effects=[deal(number_of(FRIENDLY & UNIT), a(UNIT))],
)

HOLD_THEM_OFF = event(
    "ASH_139", "Hold Them Off", cost=4,
    aspects=["command"], traits=["tactic"],
    effects=[
        choose(a(FRIENDLY & UNIT), to="unit-deals-damage"),
        divide_damage_among_any(power_of(IT), UNIT & in_the_arena_of(IT), by=IT),
    ],
)

STRONGER_TOGETHER = event(
    "ASH_140", "Stronger Together", cost=4,
    aspects=["command"], traits=["learned"],
    effects=[create(2, MANDALORIAN)],
)
