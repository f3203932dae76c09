"""Events of more than one colour."""

from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.selectors import IT, UNIT
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import give_shield
from arbitro.swu.vocabulary.units import ready

SHADOW_CLOAKING = event(
    "LAW_043", "Shadow Cloaking", cost=5,
    aspects=["vigilance", "aggression", "villainy"], traits=["tactic"],
    effects=[ready(a(UNIT)), give_shield(IT)],
)
