"""Aggression events."""

from arbitro.swu.vocabulary.abilities import on_attack, when_attack_ends
from arbitro.swu.vocabulary.adjectives import (
    FRIENDLY,
    IN_THAT_ARENA,
    UNIT_CARD,
    costing_at_most,
    with_power_at_least,
)
from arbitro.swu.vocabulary.amounts import combat_damage_dealt, cost_of, damage_on
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains, gets
from arbitro.swu.vocabulary.choices import choose_an_arena
from arbitro.swu.vocabulary.conditions import at_least, you_control
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import discard, draw
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.past import that_was
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.selectors import ENEMY_BASE, IN_HAND, IT, THIS, UNIT, YOUR_BASE
from arbitro.swu.vocabulary.sequencing import if_, if_you_do
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import give_advantage
from arbitro.swu.vocabulary.units import ready

OPERATION_CINDER = event(
    "ASH_151", "Operation Cinder", cost=6,
    aspects=["aggression", "villainy"], traits=["disaster", "plan"],
    effects=[deal(5, YOUR_BASE), deal(5, UNIT)],
)

RASH_ACTION = event(
    "ASH_162", "Rash Action", cost=2,
    aspects=["aggression", "heroism"], traits=["tactic"],
    effects=[
        attack_with(
            a(UNIT),
            gets(+1, 0),
            gains(
                when_attack_ends(
                    if_(
                        at_least(1, combat_damage_dealt(ENEMY_BASE)), opponent(discard(a(IN_HAND))),
                    ),
                ),
            ),
        ),
    ],
)

RECKLESS_SACRIFICE = event(
    "ASH_163", "Reckless Sacrifice", cost=2,
    aspects=["aggression", "heroism"], traits=["gambit"],
    effects=[
        if_you_do(
            discard(a(IN_HAND & UNIT_CARD)), deal(5, a(UNIT & ~costing_at_most(cost_of(IT)))),
        ),
    ],
)

FOLLOW_ME = event(
    "ASH_184", "Follow Me", cost=1,
    aspects=["aggression"], traits=["tactic"],
    effects=[if_you_do(attack_with(a(UNIT)), give_advantage(3, a(UNIT)))],
)

INTIMIDATION = event(
    "ASH_185", "Intimidation", cost=2,
    aspects=["aggression"], traits=["innate"],
    effects=[if_(you_control(UNIT & with_power_at_least(4)), draw(2))],
)

TREACHEROUS_MINEFIELD = event(
    "ASH_186", "Treacherous Minefield", cost=2,
    aspects=["aggression"], traits=["plan"],
    effects=[
        choose_an_arena(),
        for_this_phase(UNIT & IN_THAT_ARENA, gains(on_attack(deal(2, THIS)))),
    ],
)

RECKONING = event(
    "ASH_187", "Reckoning", cost=3,
    aspects=["aggression"], traits=["plan"],
    effects=[deal(damage_on(FRIENDLY & UNIT), a(UNIT))],
)

GALVANIZED_LEAP = event(
    "ASH_188", "Galvanized Leap", cost=4,
    aspects=["aggression"], traits=["force"],
    effects=[ready(a(UNIT & that_was("damaged")))],
)
