"""Events with no aspect but Heroism or Villainy."""

from arbitro.swu.catalogue import SPY
from arbitro.swu.vocabulary.adjectives import FRIENDLY, costing_at_most, trait
from arbitro.swu.vocabulary.amounts import icons_among
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.damage import deal, heal
from arbitro.swu.vocabulary.selectors import UNIT, YOUR_BASE
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import defeat

CONTEMPT_FOR_CULTURE = event(
    "SEC_246", "Contempt for Culture", cost=2,
    aspects=["villainy"], traits=["innate"],
    effects=[deal(2, a(UNIT & ~trait("vehicle"))), create(1, SPY)],
)

EVIL_IS_EVERYWHERE = event(
    "SEC_247", "Evil is Everywhere", cost=3,
    aspects=["villainy"], traits=["disaster"],
    effects=[defeat(a(UNIT & costing_at_most(icons_among("villainy", FRIENDLY & UNIT))))],
)

GRASSROOTS_RESISTANCE = event(
    "SEC_258", "Grassroots Resistance", cost=4,
    aspects=["heroism"], traits=["tactic"],
    effects=[deal(3, a(UNIT)), heal(3, YOUR_BASE)],
)
