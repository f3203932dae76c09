"""Tokens."""

from arbitro.swu.vocabulary.abilities import when
from arbitro.swu.vocabulary.card_types import upgrade
from arbitro.swu.vocabulary.replacements import prevent_it
from arbitro.swu.vocabulary.selectors import ATTACHED_UNIT, THIS
from arbitro.swu.vocabulary.sequencing import if_you_do
from arbitro.swu.vocabulary.units import defeat

EXPERIENCE = upgrade("SOR_T01", "Experience", cost=0, power=1, hp=1, token=True, traits=["learned"])

SHIELD = upgrade(
    "SOR_T02", "Shield", cost=0, power=0, hp=0, token=True,
    traits=["armor"],
    abilities=[when("would-be-damaged", ATTACHED_UNIT)(if_you_do(prevent_it(), defeat(THIS)))],
)
