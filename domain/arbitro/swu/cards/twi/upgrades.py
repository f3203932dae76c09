"""Upgrades."""

from arbitro.swu.catalogue import BATTLE_DROID, CLONE_TROOPER
from arbitro.swu.vocabulary.abilities import (
    action,
    constant,
    on_attack,
    when,
    when_defeated,
    when_played,
    while_being_played,
)
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    FRIENDLY,
    NAMED,
    NON_LEADER,
    TOKEN,
    UNIT_CARD,
    titled,
    trait,
)
from arbitro.swu.vocabulary.amounts import number_of
from arbitro.swu.vocabulary.card_types import upgrade
from arbitro.swu.vocabulary.changes import (
    CANNOT_BE_ATTACKED,
    costs_less,
    enemies_cannot,
    gains,
    gets,
)
from arbitro.swu.vocabulary.choices import name_a_card
from arbitro.swu.vocabulary.conditions import at_least, being_played_on, more, there_is
from arbitro.swu.vocabulary.costs import EXHAUST
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase, next_card_you_play_this_phase
from arbitro.swu.vocabulary.hand_and_deck import draw, look_at, may_reveal_and_draw_it_if
from arbitro.swu.vocabulary.keywords import OVERWHELM, SENTINEL, coordinate, raid, restore
from arbitro.swu.vocabulary.nested_actions import attack_with, play_unit
from arbitro.swu.vocabulary.selectors import (
    ATTACHED_UNIT,
    GROUND_UNIT,
    IN_HAND,
    JUST_DEFEATED,
    THIS,
    UNIT,
    top_of_deck,
)
from arbitro.swu.vocabulary.sequencing import if_, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import attach, exhaust

FOR_THE_REPUBLIC = upgrade(
    "TWI_051", "For The Republic", cost=3, power=2, hp=2,
    aspects=["vigilance", "heroism"], traits=["republic"],
    abilities=[
        while_being_played(
            costs_less(2), if_=at_least(3, number_of(FRIENDLY & UNIT & trait("republic"))),
        ),
        constant(ATTACHED_UNIT, gains(coordinate(restore(2)))),
    ],
)

FORESIGHT = upgrade(
    "TWI_068", "Foresight", cost=1, power=0, hp=2,
    aspects=["vigilance"], traits=["learned"],
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(
                when("regroup-starts")(
                    name_a_card(), look_at(top_of_deck()), may_reveal_and_draw_it_if(NAMED),
                ),
            ),
        ),
    ],
)

ROGER_ROGER = upgrade(
    "TWI_069", "Roger Roger", cost=1, power=1, hp=1,
    aspects=["vigilance"], traits=["learned"],
    abilities=[
        when_defeated(
            attach(a(JUST_DEFEATED), to=a(FRIENDLY & UNIT & TOKEN & titled("Battle Droid"))),
        ),
    ],
)

PERILOUS_POSITION = upgrade(
    "TWI_070", "Perilous Position", cost=3, power=-2, hp=-2,
    aspects=["vigilance"], traits=["condition"],
    abilities=[when_played(exhaust(ATTACHED_UNIT))],
)

UNSHAKEABLE_WILL = upgrade(
    "TWI_071", "Unshakeable Will", cost=4, power=2, hp=2,
    aspects=["vigilance"], traits=["innate"],
    abilities=[constant(ATTACHED_UNIT, gains(SENTINEL))],
)

NAMELESS_VALOR = upgrade(
    "TWI_119", "Nameless Valor", cost=1, power=2, hp=2,
    aspects=["command"], traits=["learned"],
    attach_to=UNIT & TOKEN,
    abilities=[constant(ATTACHED_UNIT, gains(OVERWHELM))],
)

STRATEGIC_ACUMEN = upgrade(
    "TWI_120", "Strategic Acumen", cost=1, power=0, hp=2,
    aspects=["command"], traits=["learned"],
    abilities=[constant(ATTACHED_UNIT, gains(action([EXHAUST], play_unit(a(IN_HAND), less=1))))],
)

GENERALS_BLADE = upgrade(
    "TWI_121", "General's Blade", cost=3, power=3, hp=3,
    aspects=["command"], traits=["item", "weapon", "lightsaber"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[
        constant(
            ATTACHED_UNIT & trait("jedi"),
            gains(on_attack(next_card_you_play_this_phase(UNIT_CARD, costs_less(2)))),
        ),
    ],
)

_YOUR_TROOPERS = number_of(FRIENDLY & UNIT & trait("trooper"))

SQUAD_SUPPORT = upgrade(
    "TWI_122", "Squad Support", cost=3, power=0, hp=0,
    aspects=["command"], traits=["learned"],
    attach_to=NON_LEADER & UNIT,
    abilities=[
        constant(ATTACHED_UNIT, gains(constant(THIS, gets(_YOUR_TROOPERS, _YOUR_TROOPERS)))),
    ],
)

MACE_WINDUS_LIGHTSABER = upgrade(
    "TWI_152", "Mace Windu's Lightsaber", cost=2, power=2, hp=2, unique=True,
    aspects=["aggression", "heroism"], traits=["item", "weapon", "lightsaber"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[when_played(if_(there_is(ATTACHED_UNIT & titled("Mace Windu")), draw(2)))],
)

TWICE_THE_PRIDE = upgrade(
    "TWI_155", "Twice the Pride", cost=2, power=4, hp=0,
    aspects=["aggression", "aggression"], traits=["innate"],
    abilities=[when_played(deal(2, ATTACHED_UNIT))],
)

OLD_ACCESS_CODES = upgrade(
    "TWI_168", "Old Access Codes", cost=1, power=1, hp=0,
    aspects=["aggression"], traits=["item"],
    abilities=[
        when_played(if_(more(number_of(ENEMY & UNIT), than=number_of(FRIENDLY & UNIT)), draw(1))),
    ],
)

CLONE_COHORT = upgrade(
    "TWI_169", "Clone Cohort", cost=2, power=0, hp=0,
    aspects=["aggression"], traits=["supply"],
    abilities=[
        constant(ATTACHED_UNIT, gains(raid(2)), gains(when_defeated(create(1, CLONE_TROOPER)))),
    ],
)

DROID_COHORT = upgrade(
    "TWI_218", "Droid Cohort", cost=1, power=1, hp=1,
    aspects=["cunning"], traits=["supply"],
    abilities=[constant(ATTACHED_UNIT, gains(when_defeated(create(1, BATTLE_DROID))))],
)

ON_TOP_OF_THINGS = upgrade(
    "TWI_219", "On Top of Things", cost=2, power=2, hp=0,
    aspects=["cunning"], traits=["trick"],
    abilities=[when_played(for_this_phase(ATTACHED_UNIT, CANNOT_BE_ATTACKED))],
)

SHADOWED_INTENTIONS = upgrade(
    "TWI_220", "Shadowed Intentions", cost=3, power=0, hp=0,
    aspects=["cunning"], traits=["innate"],
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(
                constant(
                    THIS,
                    enemies_cannot("capture"),
                    enemies_cannot("defeat"),
                    enemies_cannot("return"),
                ),
            ),
        ),
    ],
)

GRIEVOUSS_WHEEL_BIKE = upgrade(
    "TWI_236", "Grievous's Wheel Bike", cost=4, power=3, hp=3, unique=True,
    aspects=["villainy"], traits=["vehicle"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[
        while_being_played(costs_less(2), if_=being_played_on(titled("General Grievous"))),
        constant(ATTACHED_UNIT, gains(OVERWHELM)),
    ],
)

AHSOKAS_PADAWAN_LIGHTSABER = upgrade(
    "TWI_248", "Ahsoka's Padawan Lightsaber", cost=1, power=2, hp=0, unique=True,
    aspects=["heroism"], traits=["item", "weapon", "lightsaber"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[
        when_played(
            if_(there_is(ATTACHED_UNIT & titled("Ahsoka Tano")), may(attack_with(a(UNIT)))),
        ),
    ],
)

HOLD_OUT_BLASTER = upgrade(
    "TWI_256", "Hold-Out Blaster", cost=1, power=1, hp=0,
    traits=["item", "weapon"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[when_played(may(deal(1, a(GROUND_UNIT), by=ATTACHED_UNIT)))],
)
