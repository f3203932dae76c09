"""Bases."""

from arbitro.swu.vocabulary.abilities import epic_action
from arbitro.swu.vocabulary.adjectives import UNIT_CARD, titled
from arbitro.swu.vocabulary.card_types import base
from arbitro.swu.vocabulary.costs import discarding, pay
from arbitro.swu.vocabulary.hand_and_deck import discard, put_on_top
from arbitro.swu.vocabulary.resources import resource
from arbitro.swu.vocabulary.searching import search_deck
from arbitro.swu.vocabulary.selectors import IN_HAND, IT, YOUR_RESOURCE, top_of_deck
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import return_to_hand

GREAT_PIT_OF_CARKOON = base(
    "LAW_023", "Great Pit of Carkoon", hp=27,
    aspects=["command"],
    abilities=[
        epic_action(
            search_deck(titled("The Sarlacc of Carkoon")), costs=[discarding(IN_HAND & UNIT_CARD)],
        ),
    ],
)

SHIPBREAKING_YARD = base(
    "LAW_026", "Shipbreaking Yard", hp=26,
    aspects=["aggression"],
    abilities=[epic_action(discard(top_of_deck(3)), may(put_on_top(a(IT))))],
)

CITADEL_RESEARCH_CENTER = base(
    "LAW_029", "Citadel Research Center", hp=26,
    aspects=["cunning"],
    abilities=[
        epic_action(
            if_you_do(return_to_hand(a(YOUR_RESOURCE)), resource(top_of_deck())), costs=[pay(1)],
        ),
    ],
)
