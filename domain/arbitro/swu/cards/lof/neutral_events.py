"""Neutral events."""


from arbitro.swu.vocabulary.adjectives import (
    FRIENDLY,
    NON_LEADER,
    UNIT_CARD,
    UPGRADE_CARD,
    trait,
    with_keyword,
)
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import CANNOT_BE_ATTACKED
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.past import this_phase
from arbitro.swu.vocabulary.selectors import IN_YOUR_DISCARD, IT, UNIT
from arbitro.swu.vocabulary.sequencing import if_, may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import give_experience
from arbitro.swu.vocabulary.units import defeat, return_to_hand

CONSUMED_BY_THE_DARK_SIDE = event(
    "LOF_239", "Consumed by the Dark Side", cost=2,
    aspects=["villainy"], traits=["force"],
    effects=[give_experience(2, a(UNIT)), deal(2, IT)],
)

FLIGHT_OF_THE_INQUISITOR = event(
    "LOF_240", "Flight of the Inquisitor", cost=2,
    aspects=["villainy"], traits=["tactic"],
    effects=[
        may(return_to_hand(a(IN_YOUR_DISCARD & UNIT_CARD & trait("force")))),
        may(return_to_hand(a(IN_YOUR_DISCARD & UPGRADE_CARD & trait("lightsaber")))),
    ],
)

IN_THE_SHADOWS = event(
    "LOF_241", "In the Shadows", cost=2,
    aspects=["villainy"], traits=["plan"],
    effects=[give_experience(1, up_to(3, FRIENDLY & UNIT & with_keyword("hidden")))],
)

GO_INTO_HIDING = event(
    "LOF_262", "Go Into Hiding", cost=2,
    traits=["tactic"],
    effects=[for_this_phase(a(UNIT), CANNOT_BE_ATTACKED)],
)

LAST_WORDS = event(
    "LOF_263", "Last Words", cost=2,
    traits=["learned"],
    effects=[if_(this_phase("defeated", whose="friendly"), give_experience(2, a(UNIT)))],
)

ITS_WORSE = event(
    "LOF_264", "It's Worse", cost=7,
    traits=["trick"],
    effects=[defeat(a(NON_LEADER & UNIT))],
)
