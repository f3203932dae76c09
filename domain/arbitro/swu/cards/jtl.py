"""Jump to Lightspeed."""

from arbitro.swu.catalogue import TIE_FIGHTER, X_WING
from arbitro.swu.vocabulary.abilities import (
    action,
    constant,
    on_attack,
    when,
    when_defeated,
    when_played,
)
from arbitro.swu.vocabulary.adjectives import (
    DAMAGED,
    ENEMY,
    FRIENDLY,
    NON_LEADER,
    OTHER,
    attached_to,
    in_the_arena_of,
    titled,
    trait,
)
from arbitro.swu.vocabulary.amounts import number_of
from arbitro.swu.vocabulary.card_types import base, event, leader, pilot, unit
from arbitro.swu.vocabulary.changes import (
    CANNOT_MULLIGAN,
    IS_A_LEADER,
    LOSES_ALL_ABILITIES,
    STRIKES_FIRST,
    TAKES_AN_EXTRA_PILOT,
    gains,
    gets,
    starting_hand,
)
from arbitro.swu.vocabulary.conditions import in_the_first_round
from arbitro.swu.vocabulary.costs import EXHAUST
from arbitro.swu.vocabulary.damage import deal, deal_indirect
from arbitro.swu.vocabulary.durations import for_this_round
from arbitro.swu.vocabulary.hand_and_deck import put_on_bottom
from arbitro.swu.vocabulary.keywords import AMBUSH, GRIT, SENTINEL, SHIELDED, piloting, restore
from arbitro.swu.vocabulary.nested_actions import attack_with, take_an_extra_action
from arbitro.swu.vocabulary.replacements import instead
from arbitro.swu.vocabulary.resources import spend
from arbitro.swu.vocabulary.selectors import (
    ATTACHED_UNIT,
    IN_HAND,
    IT,
    THAT_CARD,
    THIS,
    UNIT,
    UPGRADE,
)
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a, any_number_of, exactly
from arbitro.swu.vocabulary.tokens import create, give_experience, give_shield
from arbitro.swu.vocabulary.units import attach, defeat, exhaust, move_to, take_control

_STRIKE_BOTH_SIDES = if_you_do(
    deal(1, a(FRIENDLY & UNIT)), deal(1, a(ENEMY & UNIT & in_the_arena_of(IT))),
)

ASAJJ_VENTRESS = leader(
    "JTL_001", "Asajj Ventress", "I Work Alone", cost=6, power=4, hp=6,
    aspects=["vigilance", "villainy"], traits=["force", "night", "bounty hunter", "pilot"],
    abilities=[action([EXHAUST], _STRIKE_BOTH_SIDES)],
    deployed=[GRIT],
    as_pilot=pilot(
        3,
        4,
        constant(
            ATTACHED_UNIT, IS_A_LEADER, gains(GRIT), gains(on_attack(may(_STRIKE_BOTH_SIDES))),
        ),
    ),
)

KAZUDA_XIONO = leader(
    "JTL_018", "Kazuda Xiono", "Best Pilot in the Galaxy", cost=4, power=2, hp=5,
    aspects=["cunning", "heroism"], traits=["resistance", "pilot"],
    abilities=[
        action(
            [EXHAUST],
            for_this_round(a(FRIENDLY & UNIT), LOSES_ALL_ABILITIES),
            take_an_extra_action(),
        ),
    ],
    deployed=[on_attack(for_this_round(any_number_of(FRIENDLY & UNIT), LOSES_ALL_ABILITIES))],
    as_pilot=pilot(
        3,
        3,
        constant(
            ATTACHED_UNIT,
            IS_A_LEADER,
            gains(on_attack(for_this_round(any_number_of(FRIENDLY & UNIT), LOSES_ALL_ABILITIES))),
        ),
    ),
)

COLOSSUS = base(
    "JTL_021", "Colossus", hp=35,
    aspects=["vigilance"],
    abilities=[constant(THIS, starting_hand(-1))],
)

NABAT_VILLAGE = base(
    "JTL_028", "Nabat Village", hp=27,
    aspects=["cunning"],
    abilities=[
        constant(THIS, starting_hand(+3), CANNOT_MULLIGAN),
        when("action-phase-starts", provided=in_the_first_round)(
            put_on_bottom(exactly(3, IN_HAND)),
        ),
    ],
)

IDEN_VERSIO = unit(
    "JTL_036", "Iden Versio", "Adapt or Die", arena="ground", cost=4, power=4, hp=3,
    aspects=["vigilance", "villainy"], traits=["imperial", "pilot"],
    abilities=[SHIELDED, piloting(3, "vigilance", "villainy")],
    as_pilot=pilot(3, 3, when("attached", by=THIS)(give_shield(THAT_CARD))),
)

CORVUS = unit(
    "JTL_038", "Corvus", "Inferno Squadron Raider", arena="space", cost=5, power=4, hp=5,
    aspects=["vigilance", "villainy"], traits=["imperial", "vehicle", "capital ship"],
    abilities=[
        restore(2),
        when_played(may(attach(a(OTHER & FRIENDLY & (UNIT | UPGRADE) & trait("pilot")), to=THIS))),
    ],
)

NO_GLORY_ONLY_RESULTS = event(
    "JTL_043", "No Glory, Only Results", cost=5,
    aspects=["vigilance", "villainy"], traits=["tactic"],
    effects=[take_control(a(NON_LEADER & UNIT)), defeat(IT)],
)

ACADEMY_GRADUATE = unit(
    "JTL_058", "Academy Graduate", arena="ground", cost=2, power=1, hp=2,
    aspects=["vigilance"], traits=["imperial", "pilot"],
    abilities=[SENTINEL, piloting(2, "vigilance")],
    as_pilot=pilot(1, 2, constant(ATTACHED_UNIT, gains(SENTINEL))),
)

KIJIMI_PATROLLERS = unit(
    "JTL_082", "Kijimi Patrollers", arena="space", cost=2, power=1, hp=1,
    aspects=["command", "villainy"], traits=["first order", "vehicle", "fighter"],
    abilities=[when_played(create(1, TIE_FIGHTER))],
)

LUKE_SKYWALKER = unit(
    "JTL_094", "Luke Skywalker", "You Still With Me?", arena="ground", cost=2, power=3, hp=2,
    aspects=["command", "heroism"], traits=["force", "rebel", "pilot"],
    abilities=[piloting(3, "command", "heroism")],
    as_pilot=pilot(
        3, 2, when("would-be-defeated", THIS)(may(instead(move_to("ground", THIS), exhaust(THIS)))),
    ),
)

BLUE_LEADER = unit(
    "JTL_096", "Blue Leader", "Scarif Air Support", arena="space", cost=3, power=3, hp=3,
    aspects=["command", "heroism"], traits=["rebel", "vehicle", "fighter"],
    abilities=[
        AMBUSH,
        when_played(if_you_do(may(spend(2)), move_to("ground", THIS), give_experience(2, THIS))),
    ],
)

FIRST_ORDER_STORMTROOPER = unit(
    "JTL_132", "First Order Stormtrooper", arena="ground", cost=1, power=2, hp=1,
    aspects=["aggression", "villainy"], traits=["first order", "trooper"],
    abilities=[(on_attack | when_defeated)(deal_indirect(1))],
)

WAR_JUGGERNAUT = unit(
    "JTL_170", "War Juggernaut", arena="ground", cost=6, power=3, hp=7,
    aspects=["aggression"], traits=["republic", "vehicle", "tank"],
    abilities=[
        constant(THIS, gets(number_of(DAMAGED & UNIT), 0)),
        when_played(deal(1, any_number_of(UNIT))),
    ],
)

DAGGER_SQUADRON_PILOT = unit(
    "JTL_196", "Dagger Squadron Pilot", arena="ground", cost=1, power=2, hp=1,
    aspects=["cunning", "heroism"], traits=["rebel", "pilot"],
    abilities=[piloting(1, "cunning", "heroism")],
    as_pilot=pilot(2, 1),
)

FIREBALL = unit(
    "JTL_198", "Fireball", "An Explosion With Wings", arena="space", cost=2, power=3, hp=3,
    aspects=["cunning", "heroism"], traits=["resistance", "vehicle", "fighter"],
    abilities=[AMBUSH, when("regroup-starts")(deal(1, THIS))],
)

HAN_SOLO = unit(
    "JTL_203", "Han Solo", "Has His Moments", arena="ground", cost=5, power=4, hp=5,
    aspects=["cunning", "heroism"], traits=["rebel", "pilot"],
    abilities=[AMBUSH, piloting(2, "cunning", "heroism")],
    as_pilot=pilot(
        2,
        3,
        when_played(
            may(attack_with(ATTACHED_UNIT, STRIKES_FIRST, if_it_is=titled("Millennium Falcon"))),
        ),
    ),
)

CONTRACTED_HUNTER = unit(
    "JTL_216", "Contracted Hunter", arena="ground", cost=3, power=4, hp=4,
    aspects=["cunning"], traits=["underworld", "bounty hunter"],
    abilities=[AMBUSH, when("regroup-starts")(defeat(THIS))],
)

TORPEDO_BARRAGE = event(
    "JTL_234", "Torpedo Barrage", cost=3,
    aspects=["cunning"], traits=["tactic"],
    effects=[deal_indirect(5)],
)

TIE_BOMBER = unit(
    "JTL_237", "TIE Bomber", arena="space", cost=2, power=0, hp=4,
    aspects=["villainy"], traits=["imperial", "vehicle", "fighter"],
    abilities=[on_attack(deal_indirect(3, to_opponent=True))],
)

MILLENNIUM_FALCON = unit(
    "JTL_249", "Millennium Falcon", "Get Out And Push", arena="space", cost=3, power=3, hp=4,
    aspects=["heroism"], traits=["rebel", "vehicle", "transport"],
    abilities=[
        constant(
            THIS,
            TAKES_AN_EXTRA_PILOT,
            gets(number_of(UPGRADE & trait("pilot") & attached_to(THIS)), 0),
        ),
    ],
)

DEDICATED_WINGMEN = event(
    "JTL_254", "Dedicated Wingmen", cost=4,
    aspects=["heroism"], traits=["supply"],
    effects=[create(2, X_WING)],
)

TIE_FIGHTER_TOKEN = unit(
    "JTL_T01", "TIE Fighter", arena="space", cost=0, power=1, hp=1, token=True,
    aspects=["villainy"], traits=["vehicle", "fighter"],
)

X_WING_TOKEN = unit(
    "JTL_T02", "X-Wing", arena="space", cost=0, power=2, hp=2, token=True,
    aspects=["heroism"], traits=["vehicle", "fighter"],
)
