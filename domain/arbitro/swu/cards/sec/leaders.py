"""Leaders."""

from arbitro.swu.catalogue import SPY
from arbitro.swu.vocabulary.abilities import (
    action,
    cards_you_play,
    constant,
    on_attack,
    when_completes_an_attack,
    when_deals_combat_damage,
)
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    EXHAUSTED,
    FRIENDLY,
    OTHER,
    UNIT_CARD,
    aspect,
    costing_at_least,
    costing_at_most,
    trait,
)
from arbitro.swu.vocabulary.amounts import cost_of, number_of, that_much
from arbitro.swu.vocabulary.card_types import leader
from arbitro.swu.vocabulary.changes import IGNORES_ASPECT_PENALTY, gains, gets
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.conditions import at_least, more, you_control
from arbitro.swu.vocabulary.costs import EXHAUST, discarding, pay
from arbitro.swu.vocabulary.damage import deal, heal_up_to
from arbitro.swu.vocabulary.hand_and_deck import discard, draw, look_at
from arbitro.swu.vocabulary.keywords import AMBUSH, OVERWHELM, raid, restore
from arbitro.swu.vocabulary.nested_actions import attack_with, play_unit
from arbitro.swu.vocabulary.players import controller_of, opponent
from arbitro.swu.vocabulary.selectors import (
    BASE,
    IN_HAND,
    IN_OPPONENTS_HAND,
    IT,
    SEEN,
    THIS,
    UNIT,
    YOUR_BASE,
    top_of_opponents_deck,
)
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may, unless
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import exhaust, may_exhaust_this_leader_to

SATINE_KRYZE = leader(
    "SEC_005", "Satine Kryze", "Standing on Principles", cost=5, power=0, hp=8,
    aspects=["vigilance", "heroism"], traits=["mandalorian", "official"],
    abilities=[action([EXHAUST], if_you_do(heal_up_to(2, a(UNIT)), deal(that_much, YOUR_BASE)))],
    deployed=[restore(4)],
)

COLONEL_YULAREN = leader(
    "SEC_006", "Colonel Yularen", "This Is Why We Plan", cost=5, power=4, hp=6,
    aspects=["command", "villainy"], traits=["imperial", "official"],
    abilities=[
        action(
            [EXHAUST],
            if_you_do(
                attack_with(a(UNIT)), may(attack_with(a(UNIT & ~costing_at_least(cost_of(IT))))),
            ),
        ),
    ],
    deployed=[when_completes_an_attack(may(attack_with(a(OTHER & UNIT & costing_at_most(4)))))],
)

DRYDEN_VOS = leader(
    "SEC_007", "Dryden Vos", "I Never Ask Twice", cost=7, power=5, hp=7,
    aspects=["command", "villainy"], traits=["underworld"],
    abilities=[
        action(
            [EXHAUST, discarding(IN_HAND & costing_at_least(6))],
            play_unit(a(IN_HAND & costing_at_most(5)), gains(AMBUSH)),
        ),
    ],
    deployed=[OVERWHELM, action([discarding(IN_HAND)], play_unit(a(IN_HAND), gains(AMBUSH)))],
)

MON_MOTHMA = leader(
    "SEC_009", "Mon Mothma", "Forming a Coalition", cost=5, power=3, hp=7,
    aspects=["command", "heroism"], traits=["republic", "official"],
    both_sides=[
        cards_you_play(UNIT_CARD & trait("official") & ~aspect("villainy"), IGNORES_ASPECT_PENALTY),
    ],
    deployed=[constant(OTHER & FRIENDLY & UNIT & trait("official"), gets(0, +1))],
)

DEDRA_MEERO = leader(
    "SEC_010", "Dedra Meero", "Not Wasting Time", cost=4, power=2, hp=5,
    aspects=["aggression", "villainy"], traits=["imperial", "official"],
    abilities=[
        action(
            [pay(1), EXHAUST],
            if_you_do(
                choose(a(ENEMY & UNIT), to="take-damage"),
                unless(controller_of(IT, may(deal(2, IT))), draw(1)),
            ),
        ),
    ],
    deployed=[
        constant(
            THIS,
            gains(raid(2)),
            while_=more(number_of(IN_HAND), than=number_of(IN_OPPONENTS_HAND)),
        ),
    ],
)

SLY_MOORE = leader(
    "SEC_014", "Sly Moore", "Cipher in the Dark", cost=5, power=3, hp=6,
    aspects=["cunning", "villainy"], traits=["force", "imperial", "official"],
    abilities=[
        action([pay(1), EXHAUST], if_(at_least(4, number_of(EXHAUSTED & UNIT)), create(1, SPY))),
    ],
    deployed=[on_attack(may(deal(2, a(EXHAUSTED & UNIT))))],
)

C_3PO = leader(
    "SEC_015", "C-3PO", "Human-Cyborg Relations", cost=4, power=1, hp=6,
    aspects=["cunning", "heroism"], traits=["rebel", "droid"],
    abilities=[action([pay(1), EXHAUST], if_(you_control(EXHAUSTED & UNIT), exhaust(a(UNIT))))],
    deployed=[on_attack(if_(you_control(OTHER & EXHAUSTED & UNIT), may(exhaust(a(UNIT)))))],
)

SABE = leader(
    "SEC_017", "Sabé", "Queen's Shadow", cost=5, power=3, hp=6,
    aspects=["cunning", "heroism"], traits=["naboo"],
    abilities=[
        when_deals_combat_damage(BASE, by=FRIENDLY & UNIT)(
            may_exhaust_this_leader_to(look_at(top_of_opponents_deck(2)), discard(a(SEEN))),
        ),
    ],
    deployed=[
        raid(1),
        when_deals_combat_damage(BASE)(
            look_at(IN_OPPONENTS_HAND),
            if_you_do(may(discard(a(IN_OPPONENTS_HAND))), opponent(draw(1))),
        ),
    ],
)
