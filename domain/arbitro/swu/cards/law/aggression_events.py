"""Aggression events."""

from arbitro.swu.vocabulary.adjectives import FRIENDLY, aspect, in_the_arena_of
from arbitro.swu.vocabulary.amounts import aspects_among
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.conditions import at_least
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.hand_and_deck import discard
from arbitro.swu.vocabulary.selectors import BASE, IT, UNIT, top_of_deck
from arbitro.swu.vocabulary.sequencing import if_, may, unless
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import return_to_hand

DARING_DELVE = event(
    "LAW_203", "Daring Delve", cost=1,
    aspects=["aggression"], traits=["gambit"],
    effects=[discard(top_of_deck(2)), may(return_to_hand(a(IT & aspect("aggression"))))],
)

ATTACK_FROM_ALL_SIDES = event(
    "LAW_207", "Attack From All Sides", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[
        choose(a(UNIT), to="take-damage"),
        unless(if_(at_least(4, aspects_among(FRIENDLY & UNIT)), may(deal(5, IT))), deal(3, IT)),
    ],
)

COLLATERAL_DAMAGE = event(
    "LAW_208", "Collateral Damage", cost=3,
    aspects=["aggression"], traits=["disaster"],
    effects=[deal(2, a(UNIT)), deal(2, a(BASE | (UNIT & ~IT & in_the_arena_of(IT))))],
)
