"""Vigilance events."""

from arbitro.swu.vocabulary.adjectives import DAMAGED, NON_LEADER, NOT_YET_PICKED, card_type
from arbitro.swu.vocabulary.amounts import that_much
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gets
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.damage import heal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import draw, may_disclose
from arbitro.swu.vocabulary.resources import spend_any_number
from arbitro.swu.vocabulary.searching import search_top
from arbitro.swu.vocabulary.selectors import IT, SPACE_UNIT, UNIT
from arbitro.swu.vocabulary.sequencing import if_you_do
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import give_experience
from arbitro.swu.vocabulary.units import defeat

EMERGENCY_POWERS = event(
    "SEC_040", "Emergency Powers", cost=1,
    aspects=["vigilance", "villainy"], traits=["law"],
    effects=[
        choose(a(NON_LEADER & UNIT), to="give-experience"),
        spend_any_number(),
        give_experience(that_much, IT),
    ],
)

SCOUR_THE_ARCHIVES = event(
    "SEC_072", "Scour the Archives", cost=1,
    aspects=["vigilance"], traits=["learned"],
    effects=[search_top(8, card_type("upgrade"))],
)

RELIEF_REQUEST = event(
    "SEC_074", "Relief Request", cost=2,
    aspects=["vigilance"], traits=["law"],
    effects=[
        heal(3, a(UNIT)),
        if_you_do(may_disclose("vigilance"), heal(3, a(NOT_YET_PICKED & UNIT))),
    ],
)

KNOWLEDGE_AND_DEFENSE = event(
    "SEC_075", "Knowledge and Defense", cost=3,
    aspects=["vigilance"], traits=["learned"],
    effects=[for_this_phase(a(UNIT), gets(-2, -2)), draw(1)],
)

CHARGED_WITH_MURDER = event(
    "SEC_076", "Charged with Murder", cost=4,
    aspects=["vigilance"], traits=["law"],
    effects=[
        if_you_do(may_disclose("vigilance", "vigilance"), defeat(a(DAMAGED & NON_LEADER & UNIT))),
    ],
)

HYPERSPACE_DISASTER = event(
    "SEC_078", "Hyperspace Disaster", cost=7,
    aspects=["vigilance"], traits=["disaster"],
    effects=[defeat(SPACE_UNIT)],
)
