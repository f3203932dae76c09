"""Cunning events."""

from arbitro.swu.vocabulary.adjectives import NON_LEADER, card_type, costing_at_most, trait
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.durations import at_the_start_of_regroup
from arbitro.swu.vocabulary.hand_and_deck import discard, look_at
from arbitro.swu.vocabulary.nested_actions import play
from arbitro.swu.vocabulary.selectors import IN_YOUR_DISCARD, IT, SEEN, UNIT, top_of_deck
from arbitro.swu.vocabulary.sequencing import may, unless
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create_credits
from arbitro.swu.vocabulary.units import defeat, return_to_hand

IMPROVISE = event(
    "LAW_242", "Improvise", cost=1,
    aspects=["cunning"], traits=["gambit"],
    effects=[look_at(top_of_deck()), unless(play(a(SEEN), less=1), may(discard(SEEN)))],
)

UNMARKED_CREDITS = event(
    "LAW_244", "Unmarked Credits", cost=1,
    aspects=["cunning"], traits=["supply"],
    effects=[create_credits(1)],
)

SALVAGED_MATERIALS = event(
    "LAW_245", "Salvaged Materials", cost=1,
    aspects=["cunning"], traits=["supply"],
    effects=[
        play(a(IN_YOUR_DISCARD & card_type("upgrade") & trait("item")), less=3),
        at_the_start_of_regroup(defeat(IT), about=IT),
    ],
)

THE_AXE_FORGETS = event(
    "LAW_246", "The Axe Forgets", cost=2,
    aspects=["cunning"], traits=["gambit"],
    effects=[return_to_hand(a(NON_LEADER & UNIT & costing_at_most(3)))],
)

WINDFALL = event(
    "LAW_248", "Windfall", cost=5,
    aspects=["cunning"], traits=["supply"],
    effects=[create_credits(3)],
)
