"""Command cards."""

from arbitro.swu.vocabulary.abilities import constant, when, when_defeated, when_played
from arbitro.swu.vocabulary.amounts import power_of
from arbitro.swu.vocabulary.card_types import event, unit
from arbitro.swu.vocabulary.changes import (
    AMBUSH,
    LOSES_ALL_ABILITIES,
    SENTINEL,
    for_this_phase,
    gains,
    gets,
)
from arbitro.swu.vocabulary.damage import divide_damage_among_any, redirect_it
from arbitro.swu.vocabulary.hand_and_deck import search_top
from arbitro.swu.vocabulary.resources import resource
from arbitro.swu.vocabulary.selectors import (
    DEFENDER,
    ENEMY,
    FRIENDLY,
    GROUND_UNIT,
    IT,
    NON_LEADER,
    THIS,
    THIS_IN_DISCARD,
    UNIT,
    card_type,
    costing_at_least,
    first_played_each_round,
    trait,
)
from arbitro.swu.vocabulary.sequencing import may
from arbitro.swu.vocabulary.targets import a

ADMIRAL_PIETT = unit(
    "SOR_079", "Admiral Piett", "Captain of the Executor", arena="ground", cost=2, power=1, hp=4,
    aspects=["command", "villainy"], traits=["imperial", "official"],
    abilities=[constant(FRIENDLY & NON_LEADER & UNIT & costing_at_least(6), gains(AMBUSH))],
)

SUPERLASER_TECHNICIAN = unit(
    "SOR_083", "Superlaser Technician", arena="ground", cost=3, power=2, hp=1,
    aspects=["command", "villainy"], traits=["imperial"],
    abilities=[when_defeated(may(resource(THIS_IN_DISCARD, ready=True)))],
)

GRAND_MOFF_TARKIN = unit(
    "SOR_084", "Grand Moff Tarkin", "Death Star Overseer", arena="ground", cost=4, power=2, hp=3,
    aspects=["command", "villainy"], traits=["imperial", "official"],
    abilities=[when_played(search_top(5, trait("imperial"), up_to=2))],
)

GLADIATOR_STAR_DESTROYER = unit(
    "SOR_086", "Gladiator Star Destroyer", arena="space", cost=6, power=5, hp=6,
    aspects=["command", "villainy"], traits=["imperial", "vehicle", "capital ship"],
    abilities=[when_played(for_this_phase(a(UNIT), gains(SENTINEL)))],
)

BLIZZARD_ASSAULT_AT_AT = unit(
    "SOR_088", "Blizzard Assault AT-AT", arena="ground", cost=8, power=9, hp=9,
    aspects=["command", "villainy"], traits=["imperial", "vehicle", "walker"],
    abilities=[
        when("would-have-excess-damage", by=THIS)(
            may(redirect_it(a(ENEMY & GROUND_UNIT & ~DEFENDER))),
        ),
    ],
)

RELENTLESS = unit(
    "SOR_089", "Relentless", "Konstantine's Folly", arena="space", cost=9, power=8, hp=8,
    aspects=["command", "villainy"], traits=["imperial", "vehicle", "capital ship"],
    abilities=[
        constant(ENEMY & first_played_each_round(card_type("event")), LOSES_ALL_ABILITIES),
    ],
)

OVERWHELMING_BARRAGE = event(
    "SOR_092", "Overwhelming Barrage", cost=5,
    aspects=["command", "villainy"], traits=["tactic"],
    effects=[
        for_this_phase(a(FRIENDLY & UNIT), gets(+2, +2)),
        divide_damage_among_any(power_of(IT), UNIT & ~IT, by=IT),
    ],
)

RECRUIT = event(
    "SOR_123", "Recruit", cost=1,
    aspects=["command"], traits=["supply"],
    effects=[search_top(5, card_type("unit"))],
)

RESUPPLY = event(
    "SOR_126", "Resupply", cost=3,
    aspects=["command"], traits=["supply"],
    effects=[resource(THIS_IN_DISCARD)],
)
