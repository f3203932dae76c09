"""Cards with no aspect but Heroism or Villainy."""

from arbitro.swu.vocabulary.abilities import constant, on_attack, when_defeated, when_played
from arbitro.swu.vocabulary.amounts import power_of, that_much
from arbitro.swu.vocabulary.card_types import event, unit
from arbitro.swu.vocabulary.changes import AMBUSH, OVERWHELM, SABOTEUR, SENTINEL, gets
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.hand_and_deck import (
    draw,
    look_at,
    may_reveal_and_draw_it_if,
    put_on_bottom,
)
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.selectors import (
    ENEMY,
    FRIENDLY,
    GROUND_UNIT,
    IN_OPPONENTS_HAND,
    IT,
    OTHER,
    UNIT,
    aspect,
    costing_at_least,
    costing_at_most,
    the,
    top_of_deck,
    trait,
)
from arbitro.swu.vocabulary.sequencing import (
    choose,
    choose_a_number,
    if_you_do,
    may,
    unless_opponent,
)
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import exhaust, give_experience, ready

TIE_LN_FIGHTER = unit(
    "SOR_225", "TIE/ln Fighter", arena="space", cost=1, power=2, hp=1,
    aspects=["villainy"], traits=["imperial", "vehicle", "fighter"],
)

ADMIRAL_MOTTI = unit(
    "SOR_226", "Admiral Motti", "Brazen and Scornful", arena="ground", cost=2, power=1, hp=1,
    aspects=["villainy"], traits=["imperial", "official"],
    abilities=[when_defeated(may(ready(a(UNIT & aspect("villainy")))))],
)

SNOWTROOPER_LIEUTENANT = unit(
    "SOR_227", "Snowtrooper Lieutenant", arena="ground", cost=2, power=2, hp=2,
    aspects=["villainy"], traits=["imperial", "trooper"],
    abilities=[when_played(may(attack_with(a(UNIT), gets(+2, 0), if_it_is=trait("imperial"))))],
)

VIPER_PROBE_DROID = unit(
    "SOR_228", "Viper Probe Droid", arena="ground", cost=2, power=3, hp=2,
    aspects=["villainy"], traits=["imperial", "droid"],
    abilities=[when_played(look_at(IN_OPPONENTS_HAND))],
)

CELL_BLOCK_GUARD = unit(
    "SOR_229", "Cell Block Guard", arena="ground", cost=3, power=3, hp=3,
    aspects=["villainy"], traits=["imperial", "trooper"],
    abilities=[SENTINEL],
)

GENERAL_VEERS = unit(
    "SOR_230", "General Veers", "Blizzard Force Commander", arena="ground", cost=3, power=3, hp=3,
    aspects=["villainy"], traits=["imperial", "official"],
    abilities=[constant(OTHER & FRIENDLY & UNIT & trait("imperial"), gets(+1, +1))],
)

TIE_ADVANCED = unit(
    "SOR_231", "TIE Advanced", arena="space", cost=4, power=3, hp=2,
    aspects=["villainy"], traits=["imperial", "vehicle", "fighter"],
    abilities=[when_played(give_experience(2, a(OTHER & FRIENDLY & UNIT & trait("imperial"))))],
)

AT_ST = unit(
    "SOR_232", "AT-ST", arena="ground", cost=6, power=6, hp=7,
    aspects=["villainy"], traits=["imperial", "vehicle", "walker"],
    abilities=[OVERWHELM],
)

I_AM_YOUR_FATHER = event(
    "SOR_233", "I Am Your Father", cost=3,
    aspects=["villainy"], traits=["gambit"],
    effects=[
        if_you_do(choose(a(ENEMY & UNIT)), unless_opponent("say-no", deal(7, IT), then=draw(3))),
    ],
)

MAXIMUM_FIREPOWER = event(
    "SOR_234", "Maximum Firepower", cost=4,
    aspects=["villainy"], traits=["imperial", "tactic"],
    effects=[
        if_you_do(
            choose(a(FRIENDLY & UNIT & trait("imperial")).called("first")),
            deal(power_of(the("first")), a(UNIT).called("target"), by=the("first")),
            choose(a(FRIENDLY & UNIT & trait("imperial") & ~the("first"))),
            deal(power_of(IT), the("target"), by=IT),
        ),
    ],
)

R2_D2 = unit(
    "SOR_236", "R2-D2", "Ignoring Protocol", arena="ground", cost=1, power=1, hp=4,
    aspects=["heroism"], traits=["rebel", "droid"],
    abilities=[(when_played | on_attack)(look_at(top_of_deck()), may(put_on_bottom(IT)))],
)

ALLIANCE_X_WING = unit(
    "SOR_237", "Alliance X-Wing", arena="space", cost=2, power=2, hp=3,
    aspects=["heroism"], traits=["rebel", "vehicle", "fighter"],
)

C_3PO = unit(
    "SOR_238", "C-3PO", "Protocol Droid", arena="ground", cost=2, power=1, hp=4,
    aspects=["heroism"], traits=["rebel", "droid"],
    abilities=[
        (when_played | on_attack)(
            choose_a_number(),
            look_at(top_of_deck()),
            may_reveal_and_draw_it_if(costing_at_least(that_much) & costing_at_most(that_much)),
        ),
    ],
)

REBEL_PATHFINDER = unit(
    "SOR_239", "Rebel Pathfinder", arena="ground", cost=2, power=2, hp=3,
    aspects=["heroism"], traits=["rebel", "trooper"],
    abilities=[SABOTEUR],
)

FLEET_LIEUTENANT = unit(
    "SOR_240", "Fleet Lieutenant", arena="ground", cost=3, power=3, hp=3,
    aspects=["heroism"], traits=["rebel", "trooper"],
    abilities=[when_played(may(attack_with(a(UNIT), gets(+2, 0), if_it_is=trait("rebel"))))],
)

WING_LEADER = unit(
    "SOR_241", "Wing Leader", arena="space", cost=3, power=2, hp=1,
    aspects=["heroism"], traits=["rebel", "vehicle", "fighter"],
    abilities=[when_played(give_experience(2, a(OTHER & FRIENDLY & UNIT & trait("rebel"))))],
)

GENERAL_DODONNA = unit(
    "SOR_242", "General Dodonna", "Massassi Group Commander",
    arena="ground", cost=4, power=4, hp=4,
    aspects=["heroism"], traits=["rebel", "official"],
    abilities=[constant(OTHER & FRIENDLY & UNIT & trait("rebel"), gets(+1, +1))],
)

SNOWSPEEDER = unit(
    "SOR_244", "Snowspeeder", arena="ground", cost=5, power=3, hp=6,
    aspects=["heroism"], traits=["rebel", "vehicle", "speeder"],
    abilities=[AMBUSH, on_attack(exhaust(a(ENEMY & GROUND_UNIT & trait("vehicle"))))],
)
