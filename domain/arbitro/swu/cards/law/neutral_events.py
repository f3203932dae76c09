"""Neutral events."""

from arbitro.swu.vocabulary.adjectives import FRIENDLY, trait
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.nested_actions import play
from arbitro.swu.vocabulary.selectors import IN_HAND, UNIT
from arbitro.swu.vocabulary.sequencing import one_at_a_time
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.using_abilities import use_an_ability

FIRE_ACROSS_THE_GALAXY = event(
    "LAW_256", "Fire Across the Galaxy", cost=6,
    aspects=["heroism"], traits=["spectre"],
    effects=[one_at_a_time(use_an_ability("played", FRIENDLY & UNIT & trait("spectre")))],
)

FROM_A_CERTAIN_POINT_OF_VIEW = event(
    "LAW_264", "From a Certain Point of View", cost=1,
    traits=["learned"],
    effects=[play(a(IN_HAND), ignoring_penalties="all")],
)
