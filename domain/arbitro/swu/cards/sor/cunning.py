"""Cunning cards."""

from arbitro.swu.vocabulary.abilities import constant, on_defense, when_played
from arbitro.swu.vocabulary.card_types import event, unit
from arbitro.swu.vocabulary.changes import AMBUSH, SABOTEUR, SENTINEL, STRIKES_FIRST, gets, raid
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.resources import ready_a_resource
from arbitro.swu.vocabulary.selectors import (
    ATTACKER,
    ENEMY,
    FRIENDLY,
    NON_LEADER,
    THIS,
    UNIT,
    costing_at_most,
)
from arbitro.swu.vocabulary.sequencing import either
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import exhaust, give_shield, ready, return_to_hand

LEIA_ORGANA = unit(
    "SOR_189", "Leia Organa", "Defiant Princess", arena="ground", cost=2, power=2, hp=2,
    aspects=["cunning", "heroism"], traits=["rebel", "official"],
    abilities=[when_played(either(ready_a_resource(), exhaust(a(UNIT))))],
)

ROGUE_OPERATIVE = unit(
    "SOR_194", "Rogue Operative", arena="ground", cost=3, power=2, hp=4,
    aspects=["cunning", "heroism"], traits=["rebel", "trooper"],
    abilities=[SABOTEUR, raid(2)],
)

AUZITUCK_LIBERATOR_GUNSHIP = unit(
    "SOR_195", "Auzituck Liberator Gunship", arena="space", cost=4, power=3, hp=4,
    aspects=["cunning", "heroism"], traits=["vehicle", "fighter"],
    abilities=[AMBUSH],
)

CHEWBACCA = unit(
    "SOR_196", "Chewbacca", "Loyal Companion", arena="ground", cost=5, power=3, hp=6,
    aspects=["cunning", "heroism"], traits=["underworld", "wookiee"],
    abilities=[SENTINEL, on_defense(ready(THIS))],
)

HAN_SOLO = unit(
    "SOR_198", "Han Solo", "Reluctant Hero", arena="ground", cost=7, power=6, hp=6,
    aspects=["cunning", "heroism"], traits=["underworld"],
    abilities=[AMBUSH, constant(THIS & ATTACKER, STRIKES_FIRST)],
)

SHOOT_FIRST = event(
    "SOR_217", "Shoot First", cost=1,
    aspects=["cunning"], traits=["trick"],
    effects=[attack_with(a(UNIT), gets(+1, 0), STRIKES_FIRST)],
)

ASTEROID_SANCTUARY = event(
    "SOR_218", "Asteroid Sanctuary", cost=2,
    aspects=["cunning"], traits=["trick"],
    effects=[exhaust(a(ENEMY & UNIT)), give_shield(a(FRIENDLY & UNIT & costing_at_most(3)))],
)

SURPRISE_STRIKE = event(
    "SOR_220", "Surprise Strike", cost=2,
    aspects=["cunning"], traits=["tactic"],
    effects=[attack_with(a(UNIT), gets(+3, 0))],
)

WAYLAY = event(
    "SOR_222", "Waylay", cost=3,
    aspects=["cunning"], traits=["trick"],
    effects=[return_to_hand(a(NON_LEADER & UNIT))],
)
