"""Command events."""

from arbitro.swu.vocabulary.abilities import on_attack
from arbitro.swu.vocabulary.adjectives import ENEMY, FRIENDLY, UNIT_CARD, aspect, in_the_arena_of
from arbitro.swu.vocabulary.amounts import aspects_among, power_of
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains, gets
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.resources import resource
from arbitro.swu.vocabulary.searching import search_top
from arbitro.swu.vocabulary.selectors import IT, THIS_IN_DISCARD, UNIT, top_of_deck
from arbitro.swu.vocabulary.sequencing import if_you_do
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create_credits, give_experience
from arbitro.swu.vocabulary.units import exhaust

COMBAT_EXERCISE = event(
    "LAW_165", "Combat Exercise", cost=1,
    aspects=["command"], traits=["learned"],
    effects=[if_you_do(exhaust(a(FRIENDLY & UNIT)), give_experience(2, IT))],
)

PUTTING_A_TEAM_TOGETHER = event(
    "LAW_166", "Putting a Team Together", cost=1,
    aspects=["command"], traits=["plan"],
    effects=[
        search_top(8, UNIT_CARD & (aspect("vigilance") | aspect("aggression") | aspect("cunning"))),
    ],
)

COMMON_CAUSE = event(
    "LAW_167", "Common Cause", cost=2,
    aspects=["command"], traits=["innate"],
    effects=[
        for_this_phase(
            a(UNIT), gets(aspects_among(FRIENDLY & UNIT), aspects_among(FRIENDLY & UNIT)),
        ),
    ],
)

HAYMAKER = event(
    "LAW_168", "Haymaker", cost=4,
    aspects=["command"], traits=["tactic"],
    effects=[
        give_experience(1, a(FRIENDLY & UNIT)),
        deal(power_of(IT), a(ENEMY & UNIT & in_the_arena_of(IT)), by=IT),
    ],
)

PAYROLL_HEIST = event(
    "LAW_169", "Payroll Heist", cost=4,
    aspects=["command"], traits=["plan"],
    effects=[for_this_phase(FRIENDLY & UNIT, gains(on_attack(create_credits(1))))],
)

STOCKPILE = event(
    "LAW_171", "Stockpile", cost=6,
    aspects=["command"], traits=["supply"],
    effects=[resource(THIS_IN_DISCARD), resource(top_of_deck())],
)
