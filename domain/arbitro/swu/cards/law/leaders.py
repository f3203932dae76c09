"""Leaders."""

from arbitro.swu.vocabulary.abilities import action, constant, on_attack, when, when_deployed
from arbitro.swu.vocabulary.adjectives import (
    ANY,
    ENEMY,
    FRIENDLY,
    NON_LEADER,
    OTHER,
    UNIT_CARD,
    aspect,
    trait,
    with_remaining_hp_at_most,
)
from arbitro.swu.vocabulary.amounts import aspects_among, number_of, power_of
from arbitro.swu.vocabulary.card_types import leader
from arbitro.swu.vocabulary.changes import IGNORES_ASPECT_PENALTY, gets
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.conditions import (
    at_least,
    both,
    by_you,
    defender_was_defeated,
    this_phase_a_friendly_unit,
)
from arbitro.swu.vocabulary.costs import EXHAUST, defeating, discarding, pay
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import discard
from arbitro.swu.vocabulary.keywords import OVERWHELM, raid, restore
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.searching import search_top
from arbitro.swu.vocabulary.selectors import BASE, IN_HAND, IT, UNIT
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a, any_number_of
from arbitro.swu.vocabulary.tokens import create_credits, give_experience
from arbitro.swu.vocabulary.units import defeat, may_exhaust_this_leader_to

AURRA_SING = leader(
    "LAW_004", "Aurra Sing", "Assassin", cost=7, power=3, hp=7,
    aspects=["vigilance", "villainy"], traits=["underworld", "bounty hunter"],
    abilities=[action([EXHAUST], defeat(a(NON_LEADER & UNIT & with_remaining_hp_at_most(1))))],
    deployed=[when_deployed(may(defeat(a(NON_LEADER & UNIT & with_remaining_hp_at_most(5)))))],
)

_AVENGE_A_REBEL = if_(
    this_phase_a_friendly_unit("defeated", trait("rebel")), search_top(3, ANY, reveal=False),
)

JYN_ERSO = leader(
    "LAW_005", "Jyn Erso", "Time to Fight", cost=5, power=3, hp=6,
    aspects=["vigilance", "heroism"], traits=["rebel"],
    abilities=[action([pay(1), EXHAUST], _AVENGE_A_REBEL)],
    deployed=[on_attack(_AVENGE_A_REBEL)],
)

VEL_SARTHA = leader(
    "LAW_006", "Vel Sartha", "Aldhani Insurgent", cost=6, power=4, hp=7,
    aspects=["vigilance", "heroism"], traits=["rebel"],
    abilities=[action([EXHAUST], give_experience(1, a(UNIT)), opponent(create_credits(1)))],
    deployed=[on_attack(if_you_do(may(give_experience(1, a(UNIT))), opponent(create_credits(1))))],
)

_WHEN_A_HUNTER_SUCCEEDS = when(
    "attack-ends", by=trait("bounty hunter"), provided=both(by_you, defender_was_defeated),
)

BOBA_FETT = leader(
    "LAW_007", "Boba Fett", "Krayt's Claw Commander", cost=5, power=3, hp=6,
    aspects=["command", "villainy"], traits=["underworld", "bounty hunter"],
    abilities=[_WHEN_A_HUNTER_SUCCEEDS(may_exhaust_this_leader_to(create_credits(1)))],
    deployed=[raid(1), _WHEN_A_HUNTER_SUCCEEDS(create_credits(1))],
)

DIRECTOR_KRENNIC = leader(
    "LAW_008", "Director Krennic", "Amidst My Achievement", cost=7, power=4, hp=9,
    aspects=["command", "villainy"], traits=["imperial", "official"],
    abilities=[action([EXHAUST, defeating(FRIENDLY & UNIT)], create_credits(1))],
    deployed=[
        when_deployed(
            if_you_do(
                choose(a(OTHER & FRIENDLY & UNIT), to="unit-deals-damage"),
                deal(power_of(IT), a(ENEMY & UNIT), by=IT),
            ),
        ),
    ],
)

HERA_SYNDULLA = leader(
    "LAW_009", "Hera Syndulla", "Not Fighting Alone", cost=5, power=3, hp=6,
    aspects=["command", "heroism"], traits=["rebel", "twi'lek", "spectre"],
    both_sides=[
        constant(
            UNIT_CARD & aspect("heroism"),
            IGNORES_ASPECT_PENALTY,
            while_=both(by_you, at_least(2, number_of(FRIENDLY & UNIT))),
        ),
    ],
    deployed=[restore(1)],
)

LEIA_ORGANA = leader(
    "LAW_010", "Leia Organa", "Someone Who Loves You", cost=5, power=2, hp=2,
    aspects=["command", "heroism"], traits=["rebel"],
    abilities=[
        action(
            [pay(2), EXHAUST],
            choose(a(UNIT), to="alter-stats"),
            for_this_phase(IT, gets(aspects_among(IT), aspects_among(IT))),
        ),
    ],
    deployed=[OVERWHELM, when_deployed(give_experience(aspects_among(FRIENDLY & UNIT), a(UNIT)))],
)

DARTH_VADER = leader(
    "LAW_011", "Darth Vader", "Unstoppable", cost=7, power=6, hp=8,
    aspects=["aggression", "villainy"], traits=["force", "imperial", "sith"],
    abilities=[action([EXHAUST, discarding(IN_HAND)], deal(1, a(UNIT | BASE)))],
    deployed=[
        on_attack(if_you_do(discard(any_number_of(IN_HAND)), deal(number_of(IT), a(UNIT | BASE)))),
    ],
)
