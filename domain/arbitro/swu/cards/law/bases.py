"""Bases."""

from arbitro.swu.vocabulary.abilities import epic_action
from arbitro.swu.vocabulary.card_types import base
from arbitro.swu.vocabulary.hand_and_deck import discard, put_on_top
from arbitro.swu.vocabulary.selectors import IT, top_of_deck
from arbitro.swu.vocabulary.sequencing import may
from arbitro.swu.vocabulary.targets import a

SHIPBREAKING_YARD = base(
    "LAW_026", "Shipbreaking Yard", hp=26,
    aspects=["aggression"],
    abilities=[epic_action(discard(top_of_deck(3)), may(put_on_top(a(IT))))],
)
