"""Cunning events."""

from arbitro.swu.catalogue import SPY
from arbitro.swu.vocabulary.abilities import on_defense
from arbitro.swu.vocabulary.adjectives import (
    ANY,
    ENEMY,
    FRIENDLY,
    NON_LEADER,
    NOT_YET_PICKED,
    UNIT_CARD,
    costing_at_most,
)
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains, gets
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import (
    discard,
    draw,
    look_at,
    may_disclose,
    put_on_bottom,
    put_on_top,
)
from arbitro.swu.vocabulary.keywords import SENTINEL
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.searching import search_top
from arbitro.swu.vocabulary.selectors import IN_HAND, IN_OPPONENTS_HAND, UNIT
from arbitro.swu.vocabulary.sequencing import if_you_do
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import exhaust, return_to_hand

FAITH_IN_YOUR_FRIENDS = event(
    "SEC_211", "Faith in Your Friends", cost=2,
    aspects=["cunning", "heroism"], traits=["gambit"],
    effects=[
        search_top(3, ANY, reveal=False),
        if_you_do(
            may_disclose("cunning", "cunning", "cunning", "heroism", "heroism"), create(2, SPY),
        ),
    ],
)

ACCELERATE_OUR_PLANS = event(
    "SEC_228", "Accelerate Our Plans", cost=1,
    aspects=["cunning"], traits=["plan"],
    effects=[
        if_you_do(exhaust(a(FRIENDLY & UNIT)), attack_with(a(NOT_YET_PICKED & UNIT), gets(+3, 0))),
    ],
)

CATCH_UNAWARES = event(
    "SEC_229", "Catch Unawares", cost=2,
    aspects=["cunning"], traits=["tactic"],
    effects=[attack_with(a(UNIT), defender=gets(-4, 0))],
)

CHARGED_WITH_ESPIONAGE = event(
    "SEC_230", "Charged with Espionage", cost=2,
    aspects=["cunning"], traits=["law"],
    effects=[
        if_you_do(
            may_disclose("cunning", "cunning"),
            look_at(IN_OPPONENTS_HAND),
            discard(a(IN_OPPONENTS_HAND & UNIT_CARD)),
        ),
    ],
)

IMPLICATE = event(
    "SEC_231", "Implicate", cost=2,
    aspects=["cunning"], traits=["trick"],
    effects=[for_this_phase(a(UNIT), gains(SENTINEL), gains(on_defense(create(1, SPY))))],
)

KREIAS_WHISPERS = event(
    "SEC_232", "Kreia's Whispers", cost=2,
    aspects=["cunning"], traits=["force", "learned"],
    effects=[draw(3), put_on_top(a(IN_HAND)), put_on_bottom(a(IN_HAND))],
)

BEGUILE = event(
    "SEC_233", "Beguile", cost=3,
    aspects=["cunning"], traits=["trick"],
    effects=[
        look_at(IN_OPPONENTS_HAND),
        return_to_hand(a(ENEMY & NON_LEADER & UNIT & costing_at_most(6))),
    ],
)

BOG_DOWN_IN_PROCEDURE = event(
    "SEC_234", "Bog Down in Procedure", cost=3,
    aspects=["cunning"], traits=["law"],
    effects=[
        exhaust(a(UNIT)),
        if_you_do(may_disclose("cunning"), exhaust(a(NOT_YET_PICKED & UNIT))),
    ],
)
