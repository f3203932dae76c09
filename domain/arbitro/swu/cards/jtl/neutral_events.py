"""Neutral events."""


from arbitro.swu.catalogue import X_WING
from arbitro.swu.vocabulary.adjectives import NOT_YET_PICKED
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import LOSES_ALL_ABILITIES, gets
from arbitro.swu.vocabulary.durations import for_this_phase, for_this_round
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.selectors import GROUND_UNIT, SPACE_UNIT, UNIT
from arbitro.swu.vocabulary.sequencing import may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import exhaust

THERE_IS_NO_ESCAPE = event(
    "JTL_244", "There Is No Escape", cost=2,
    aspects=["villainy"], traits=["tactic"],
    effects=[for_this_round(up_to(3, UNIT), LOSES_ALL_ABILITIES)],
)

COORDINATED_FRONT = event(
    "JTL_253", "Coordinated Front", cost=2,
    aspects=["heroism"], traits=["plan"],
    effects=[
        may(for_this_phase(a(GROUND_UNIT), gets(+2, +2))),
        may(for_this_phase(a(SPACE_UNIT), gets(+2, +2))),
    ],
)

DEDICATED_WINGMEN = event(
    "JTL_254", "Dedicated Wingmen", cost=4,
    aspects=["heroism"], traits=["supply"],
    effects=[create(2, X_WING)],
)

ATTACK_RUN = event(
    "JTL_261", "Attack Run", cost=1,
    traits=["tactic"],
    effects=[attack_with(a(SPACE_UNIT)), attack_with(a(NOT_YET_PICKED & SPACE_UNIT))],
)

EVASIVE_MANEUVER = event(
    "JTL_262", "Evasive Maneuver", cost=2,
    traits=["trick"],
    effects=[exhaust(a(UNIT))],
)
