"""Cunning events."""


from arbitro.swu.vocabulary.abilities import on_attack
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    EXHAUSTED,
    FRIENDLY,
    NON_LEADER,
    UNIQUE,
    UNIT_CARD,
    attached_to,
    trait,
)
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import STRIKES_FIRST, gains, gets
from arbitro.swu.vocabulary.conditions import this_phase_a_friendly_unit
from arbitro.swu.vocabulary.durations import at_the_start_of_regroup, for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import discard, draw, look_at
from arbitro.swu.vocabulary.keywords import HIDDEN, SENTINEL
from arbitro.swu.vocabulary.nested_actions import attack_with, play, play_unit
from arbitro.swu.vocabulary.players import owner_of
from arbitro.swu.vocabulary.selectors import (
    DEFENDER,
    IN_HAND,
    IN_OPPONENTS_HAND,
    IT,
    UNIT,
    UPGRADE,
    top_of_deck,
)
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, in_order, may
from arbitro.swu.vocabulary.targets import a, a_random, any_number_of
from arbitro.swu.vocabulary.tokens import (
    give_experience,
    give_shield,
    the_force_is_with_you,
    use_the_force,
)
from arbitro.swu.vocabulary.units import exhaust, return_to_hand, take_control

AS_I_HAVE_FORESEEN = event(
    "LOF_188", "As I Have Foreseen", cost=1,
    aspects=["cunning", "villainy"], traits=["force"],
    effects=[
        look_at(top_of_deck()),
        if_you_do(may(use_the_force()), play(a(top_of_deck()), less=4)),
    ],
)

LIBERATED_BY_DARKNESS = event(
    "LOF_189", "Liberated by Darkness", cost=5,
    aspects=["cunning", "villainy"], traits=["force"],
    effects=[
        if_you_do(
            may(use_the_force()),
            take_control(a(NON_LEADER & UNIT)),
            at_the_start_of_regroup(owner_of(IT, take_control(IT)), about=IT),
        ),
    ],
)

FORCE_SPEED = event(
    "LOF_205", "Force Speed", cost=1,
    aspects=["cunning", "cunning"], traits=["force"],
    effects=[
        attack_with(
            a(UNIT),
            gains(
                on_attack(return_to_hand(any_number_of(UPGRADE & ~UNIQUE & attached_to(DEFENDER)))),
            ),
        ),
    ],
)

DISTURBANCE_IN_THE_FORCE = event(
    "LOF_216", "Disturbance in the Force", cost=1,
    aspects=["cunning"], traits=["force"],
    effects=[
        if_(
            this_phase_a_friendly_unit("left-play"),
            the_force_is_with_you(),
            may(give_shield(a(UNIT))),
        ),
    ],
)

FORCE_SLOW = event(
    "LOF_217", "Force Slow", cost=1,
    aspects=["cunning"], traits=["force"],
    effects=[for_this_phase(a(EXHAUSTED & UNIT), gets(-8, 0))],
)

_SLIP_AWAY = in_order(exhaust(a(ENEMY & UNIT)), draw(1))

IMPOSSIBLE_ESCAPE = event(
    "LOF_218", "Impossible Escape", cost=1,
    aspects=["cunning"], traits=["force"],
    effects=[
        if_you_do(
            may(use_the_force()),
            _SLIP_AWAY,
            otherwise=if_you_do(may(exhaust(a(FRIENDLY & UNIT))), _SLIP_AWAY),
        ),
    ],
)

TRUST_YOUR_INSTINCTS = event(
    "LOF_221", "Trust Your Instincts", cost=1,
    aspects=["cunning"], traits=["force"],
    effects=[if_you_do(may(use_the_force()), attack_with(a(UNIT), gets(+2, 0), STRIKES_FIRST))],
)

FORCE_ILLUSION = event(
    "LOF_223", "Force Illusion", cost=2,
    aspects=["cunning"], traits=["force", "trick"],
    effects=[exhaust(a(ENEMY & UNIT)), for_this_phase(a(FRIENDLY & UNIT), gains(SENTINEL))],
)

POUNCE = event(
    "LOF_224", "Pounce", cost=2,
    aspects=["cunning"], traits=["trick"],
    effects=[attack_with(a(UNIT & trait("creature")), gets(+4, 0))],
)

THREE_LESSONS = event(
    "LOF_225", "Three Lessons", cost=2,
    aspects=["cunning"], traits=["learned"],
    effects=[play_unit(a(IN_HAND), gains(HIDDEN)), give_experience(1, IT), give_shield(IT)],
)

TIP_THE_SCALE = event(
    "LOF_226", "Tip the Scale", cost=2,
    aspects=["cunning"], traits=["force", "trick"],
    effects=[look_at(IN_OPPONENTS_HAND), discard(a(IN_OPPONENTS_HAND & ~UNIT_CARD))],
)

THE_WILL_OF_THE_FORCE = event(
    "LOF_227", "The Will of the Force", cost=4,
    aspects=["cunning"], traits=["force"],
    effects=[
        return_to_hand(a(NON_LEADER & UNIT)),
        if_you_do(may(use_the_force()), owner_of(IT, discard(a_random(IN_HAND)))),
    ],
)
