"""Upgrades."""

from arbitro.swu.vocabulary.abilities import constant, on_attack, when, when_played
from arbitro.swu.vocabulary.adjectives import NON_LEADER, OTHER, THAT_PLAYERS, trait
from arbitro.swu.vocabulary.card_types import upgrade
from arbitro.swu.vocabulary.changes import CANNOT_READY, gains, gets
from arbitro.swu.vocabulary.choices import choose_a_player
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import look_at, put_on_bottom
from arbitro.swu.vocabulary.keywords import GRIT
from arbitro.swu.vocabulary.selectors import (
    ATTACHED_UNIT,
    GROUND_UNIT,
    SEEN,
    TOP_OF_EACH_DECK,
    UNIT,
    YOUR_BASE,
)
from arbitro.swu.vocabulary.sequencing import may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.units import exhaust

SHADOW_OF_STYGEON_PRIME = upgrade(
    "LAW_077", "Shadow of Stygeon Prime", cost=4, power=0, hp=0,
    aspects=["aggression", "cunning", "villainy"], traits=["condition"],
    attach_to=NON_LEADER & UNIT,
    abilities=[
        constant(ATTACHED_UNIT, CANNOT_READY, gains(when("regroup-starts")(deal(2, YOUR_BASE)))),
    ],
)

WATCHFUL = upgrade(
    "LAW_125", "Watchful", cost=1, power=0, hp=2,
    aspects=["vigilance"], traits=["learned"],
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(
                on_attack(
                    choose_a_player(),
                    look_at(TOP_OF_EACH_DECK & THAT_PLAYERS),
                    may(put_on_bottom(SEEN)),
                ),
            ),
        ),
    ],
)

KILL_SWITCH = upgrade(
    "LAW_127", "Kill Switch", cost=2, power=-1, hp=-1,
    aspects=["vigilance"], traits=["condition"],
    abilities=[when_played(exhaust(ATTACHED_UNIT))],
)

VEILED_STRENGTH = upgrade(
    "LAW_128", "Veiled Strength", cost=3, power=0, hp=0,
    aspects=["vigilance"], traits=["innate"],
    attach_to=NON_LEADER & UNIT,
    abilities=[constant(ATTACHED_UNIT, gains(GRIT))],
)

ENFYS_NESTS_HELMET = upgrade(
    "LAW_186", "Enfys Nest's Helmet", cost=2, power=0, hp=2, unique=True,
    aspects=["aggression", "heroism"], traits=["item", "armor"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[
        constant(
            ATTACHED_UNIT, gains(on_attack(may(for_this_phase(a(OTHER & UNIT), gets(+3, 0))))),
        ),
    ],
)

STACCATO_LIGHTNING_REPEATER = upgrade(
    "LAW_187", "\"Staccato Lightning\" Repeater", cost=3, power=3, hp=1,
    aspects=["aggression", "heroism"], traits=["item", "weapon"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[when_played(deal(1, up_to(3, GROUND_UNIT)))],
)
