"""Vigilance units."""


from arbitro.swu.vocabulary.abilities import constant, on_attack, when, when_defeated, when_played
from arbitro.swu.vocabulary.adjectives import DAMAGED, FRIENDLY, OTHER, costing_at_most, trait
from arbitro.swu.vocabulary.amounts import damage_on, times
from arbitro.swu.vocabulary.card_types import unit
from arbitro.swu.vocabulary.changes import gets
from arbitro.swu.vocabulary.conditions import there_is
from arbitro.swu.vocabulary.damage import deal, heal, heal_up_to
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.keywords import GRIT, SENTINEL, SHIELDED, restore
from arbitro.swu.vocabulary.selectors import (
    ATTACKER,
    BASE,
    DEFENDER,
    SPACE_UNIT,
    THIS,
    UNIT,
    UPGRADE,
)
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import give_shield
from arbitro.swu.vocabulary.units import attach, defeat

ONYX_SQUADRON_BRUTE = unit(
    "JTL_033", "Onyx Squadron Brute", arena="space", cost=2, power=2, hp=3,
    aspects=["vigilance", "villainy"], traits=["imperial", "vehicle", "fighter"],
    abilities=[when_defeated(heal(2, a(BASE)))],
)

BANSHEE = unit(
    "JTL_037", "Banshee", "Crippling Command", arena="space", cost=5, power=4, hp=5,
    aspects=["vigilance", "villainy"], traits=["separatist", "vehicle", "fighter"],
    abilities=[on_attack(may(deal(damage_on(THIS), a(UNIT))))],
)

CORVUS = unit(
    "JTL_038", "Corvus", "Inferno Squadron Raider", arena="space", cost=5, power=4, hp=5,
    aspects=["vigilance", "villainy"], traits=["imperial", "vehicle", "capital ship"],
    abilities=[
        restore(2),
        when_played(may(attach(a(OTHER & FRIENDLY & (UNIT | UPGRADE) & trait("pilot")), to=THIS))),
    ],
)

FLEET_INTERDICTOR = unit(
    "JTL_040", "Fleet Interdictor", arena="space", cost=7, power=6, hp=6,
    aspects=["vigilance", "villainy"], traits=["imperial", "vehicle", "capital ship"],
    abilities=[SENTINEL, when_defeated(may(defeat(a(SPACE_UNIT & costing_at_most(3)))))],
)

ECHO_BASE_ENGINEER = unit(
    "JTL_044", "Echo Base Engineer", arena="ground", cost=2, power=2, hp=3,
    aspects=["vigilance", "heroism"], traits=["rebel"],
    abilities=[when_played(may(give_shield(a(DAMAGED & UNIT & trait("vehicle")))))],
)

RED_SQUADRON_X_WING = unit(
    "JTL_051", "Red Squadron X-Wing", arena="space", cost=3, power=3, hp=4,
    aspects=["vigilance", "heroism"], traits=["rebel", "vehicle", "fighter"],
    abilities=[when_played(if_you_do(may(deal(2, THIS)), draw(1)))],
)

DQAR_CARGO_FRIGATE = unit(
    "JTL_052", "D'Qar Cargo Frigate", arena="space", cost=5, power=6, hp=7,
    aspects=["vigilance", "heroism"], traits=["resistance", "vehicle", "capital ship"],
    abilities=[constant(THIS, gets(times(-1, damage_on(THIS)), 0))],
)

GOLD_LEADER = unit(
    "JTL_054", "Gold Leader", "Fastest Ship in the Fleet", arena="space", cost=6, power=5, hp=5,
    aspects=["vigilance", "heroism"], traits=["rebel", "vehicle", "transport"],
    abilities=[SHIELDED, constant(ATTACKER, gets(-1, 0), while_=there_is(THIS & DEFENDER))],
)

DESPERATE_COMMANDO = unit(
    "JTL_060", "Desperate Commando", arena="ground", cost=2, power=2, hp=2,
    aspects=["vigilance"], traits=["resistance", "trooper"],
    abilities=[when_defeated(may(for_this_phase(a(UNIT), gets(-1, -1))))],
)

ROYAL_SECURITY_FIGHTER = unit(
    "JTL_061", "Royal Security Fighter", arena="space", cost=2, power=2, hp=2,
    aspects=["vigilance"], traits=["naboo", "vehicle", "fighter"],
    abilities=[GRIT],
)

SILVER_ANGEL = unit(
    "JTL_062", "Silver Angel", "Trace's Hope", arena="space", cost=2, power=2, hp=3,
    aspects=["vigilance"], traits=["fringe", "vehicle", "transport"],
    abilities=[when("healed", THIS)(may(deal(1, a(SPACE_UNIT))))],
)

LANDING_SHUTTLE = unit(
    "JTL_063", "Landing Shuttle", arena="space", cost=3, power=2, hp=4,
    aspects=["vigilance"], traits=["imperial", "vehicle", "transport"],
    abilities=[when_defeated(may(draw(1)))],
)

OMICRON_STRIKE_CRAFT = unit(
    "JTL_064", "Omicron Strike Craft", arena="space", cost=3, power=2, hp=3,
    aspects=["vigilance"], traits=["republic", "vehicle", "transport"],
    abilities=[SENTINEL],
)

OUTER_RIM_OUTLAWS = unit(
    "JTL_065", "Outer Rim Outlaws", arena="ground", cost=3, power=3, hp=3,
    aspects=["vigilance"], traits=["underworld", "bounty hunter"],
    abilities=[SHIELDED],
)

CLOAKED_STARVIPER = unit(
    "JTL_067", "Cloaked StarViper", arena="space", cost=4, power=3, hp=2,
    aspects=["vigilance"], traits=["underworld", "vehicle", "fighter"],
    abilities=[when_played(give_shield(THIS), give_shield(THIS))],
)

PERIMETER_AT_RT = unit(
    "JTL_068", "Perimeter AT-RT", arena="ground", cost=4, power=3, hp=5,
    aspects=["vigilance"], traits=["republic", "vehicle", "walker"],
    abilities=[SENTINEL],
)

MUNIFICENT_FRIGATE = unit(
    "JTL_069", "Munificent Frigate", arena="space", cost=5, power=4, hp=7,
    aspects=["vigilance"], traits=["separatist", "vehicle", "capital ship"],
)

CR90_RELIEF_RUNNER = unit(
    "JTL_071", "CR90 Relief Runner", arena="space", cost=6, power=4, hp=6,
    aspects=["vigilance"], traits=["rebel", "vehicle", "capital ship"],
    abilities=[restore(2), when_defeated(heal_up_to(3, a(UNIT | BASE)))],
)

WING_GUARD_SECURITY_TEAM = unit(
    "JTL_072", "Wing Guard Security Team", arena="ground", cost=6, power=4, hp=4,
    aspects=["vigilance"], traits=["fringe", "trooper"],
    abilities=[SENTINEL, when_played(give_shield(up_to(2, UNIT & trait("fringe"))))],
)
