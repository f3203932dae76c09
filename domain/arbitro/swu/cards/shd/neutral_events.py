"""Events with no aspect but Heroism or Villainy."""

from arbitro.swu.vocabulary.adjectives import FRIENDLY, UPGRADE_CARD, guarded_by, trait
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.damage import heal
from arbitro.swu.vocabulary.hand_and_deck import discard, draw
from arbitro.swu.vocabulary.keywords import smuggle
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.searching import search_top
from arbitro.swu.vocabulary.selectors import CAPTIVE, IN_HAND, UNIT, YOUR_BASE
from arbitro.swu.vocabulary.targets import a

ALTERING_THE_DEAL = event(
    "SHD_243", "Altering the Deal", cost=1,
    aspects=["villainy"], traits=["trick"],
    effects=[discard(a(CAPTIVE & guarded_by(FRIENDLY & UNIT)))],
)

NO_BARGAIN = event(
    "SHD_244", "No Bargain", cost=3,
    aspects=["villainy"], traits=["trick"],
    effects=[opponent(discard(a(IN_HAND))), draw(1)],
)

SMUGGLERS_AID = event(
    "SHD_252", "Smuggler's Aid", cost=1,
    aspects=["heroism"], traits=["supply"],
    abilities=[smuggle(3, "heroism")],
    effects=[heal(3, YOUR_BASE)],
)

THIS_IS_THE_WAY = event(
    "SHD_253", "This Is The Way", cost=2,
    aspects=["heroism"], traits=["mandalorian"],
    effects=[search_top(8, trait("mandalorian") | UPGRADE_CARD, up_to=2)],
)
