"""Vigilance events."""

from arbitro.swu.vocabulary.adjectives import ENEMY, NON_LEADER, costing_at_most
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import LOSES_ALL_ABILITIES, gets
from arbitro.swu.vocabulary.damage import heal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.selectors import IT, UNIT, YOUR_BASE
from arbitro.swu.vocabulary.sequencing import if_you_do
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import defeat

INCAPACITATE = event(
    "LAW_131", "Incapacitate", cost=2,
    aspects=["vigilance"], traits=["tactic"],
    effects=[for_this_phase(a(UNIT), gets(-2, -2))],
)

THE_TREE_REMEMBERS = event(
    "LAW_132", "The Tree Remembers", cost=4,
    aspects=["vigilance"], traits=["tactic"],
    effects=[for_this_phase(a(ENEMY & UNIT), LOSES_ALL_ABILITIES), defeat(IT & costing_at_most(3))],
)

LOST_AND_FORGOTTEN = event(
    "LAW_133", "Lost and Forgotten", cost=6,
    aspects=["vigilance"], traits=["innate"],
    effects=[if_you_do(defeat(a(NON_LEADER & UNIT)), heal(3, YOUR_BASE))],
)
