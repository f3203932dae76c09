"""Shadows of the Galaxy."""

from arbitro.swu.vocabulary.abilities import (
    action,
    constant,
    on_attack,
    when,
    when_an_opponent_plays,
    when_defeated,
    when_played,
    when_you_play,
    while_being_played,
)
from arbitro.swu.vocabulary.adjectives import (
    ANY,
    ENEMY,
    FRIENDLY,
    NON_LEADER,
    OTHER,
    UNIQUE,
    UNIT_CARD,
    WITH_A_KEYWORD,
    in_the_arena_of,
    trait,
    with_remaining_hp_at_most,
)
from arbitro.swu.vocabulary.amounts import amount_if, cost_of
from arbitro.swu.vocabulary.card_types import event, leader, unit, upgrade
from arbitro.swu.vocabulary.changes import costs_less, gains, gets
from arbitro.swu.vocabulary.conditions import (
    both,
    by_an_enemy_ability,
    by_you,
    there_is,
    using_smuggle,
    you_defeated_an_enemy_unit_this_phase,
)
from arbitro.swu.vocabulary.costs import EXHAUST
from arbitro.swu.vocabulary.damage import deal, heal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.keywords import (
    GRIT,
    OVERWHELM,
    SABOTEUR,
    SENTINEL,
    bounty,
    raid,
    restore,
    smuggle,
)
from arbitro.swu.vocabulary.replacements import instead, prevent_it
from arbitro.swu.vocabulary.selectors import (
    ATTACHED_UNIT,
    BASE,
    DEFENDER,
    ENEMY_BASE,
    GROUND_UNIT,
    IT,
    THAT_CARD,
    THIS,
    UNIT,
    YOUR_BASE,
)
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import give_experience, give_shield
from arbitro.swu.vocabulary.units import (
    captures,
    defeat,
    exhaust,
    may_exhaust_this_leader_to,
    ready,
)

HONDO_OHNAKA = leader(
    "SHD_005", "Hondo Ohnaka", "That's Good Business", cost=6, power=3, hp=7,
    aspects=["command", "villainy"], traits=["underworld"],
    abilities=[
        when("played", provided=both(by_you, using_smuggle))(
            may_exhaust_this_leader_to(give_experience(1, a(UNIT))),
        ),
    ],
    deployed=[
        raid(1),
        when("played", provided=both(by_you, using_smuggle))(may(give_experience(1, a(UNIT)))),
    ],
)

BOBA_FETT = leader(
    "SHD_008", "Boba Fett", "Daimyo", cost=6, power=4, hp=7,
    aspects=["command", "heroism"], traits=["underworld"],
    abilities=[
        when_you_play(UNIT_CARD & WITH_A_KEYWORD)(
            may_exhaust_this_leader_to(for_this_phase(a(FRIENDLY & UNIT), gets(+1, 0))),
        ),
    ],
    deployed=[constant(OTHER & FRIENDLY & UNIT & WITH_A_KEYWORD, gets(+1, 0))],
)

HYLOBON_ENFORCER = unit(
    "SHD_027", "Hylobon Enforcer", arena="ground", cost=1, power=1, hp=4,
    aspects=["vigilance", "villainy"], traits=["underworld"],
    abilities=[GRIT, bounty(draw(1))],
)

PYKE_SENTINEL = unit(
    "SHD_029", "Pyke Sentinel", arena="ground", cost=2, power=2, hp=3,
    aspects=["vigilance", "villainy"], traits=["underworld"],
    abilities=[SENTINEL],
)

LOM_PYKE = unit(
    "SHD_032", "Lom Pyke", "Dealer in Truths", arena="ground", cost=4, power=4, hp=6,
    aspects=["vigilance", "villainy"], traits=["underworld"],
    abilities=[
        on_attack(if_you_do(may(give_shield(a(ENEMY & UNIT))), give_shield(a(FRIENDLY & UNIT)))),
        smuggle(5, "vigilance", "villainy"),
    ],
)

SUPREME_LEADER_SNOKE = unit(
    "SHD_037", "Supreme Leader Snoke", "Shadow Ruler", arena="ground", cost=8, power=6, hp=6,
    aspects=["vigilance", "villainy"], traits=["force", "first order", "official"],
    abilities=[constant(ENEMY & NON_LEADER & UNIT, gets(-2, -2))],
)

CONCORD_DAWN_INTERCEPTORS = unit(
    "SHD_042", "Concord Dawn Interceptors", arena="space", cost=3, power=1, hp=4,
    aspects=["vigilance", "heroism"], traits=["mandalorian", "vehicle", "fighter"],
    abilities=[SENTINEL, constant(THIS & DEFENDER, gets(+2, 0))],
)

CHEWBACCA = unit(
    "SHD_050", "Chewbacca", "Pykesbane", arena="ground", cost=8, power=4, hp=10,
    aspects=["vigilance", "heroism"], traits=["underworld", "wookiee"],
    abilities=[
        GRIT,
        when_played(may(defeat(a(UNIT & with_remaining_hp_at_most(5))))),
        smuggle(9, "aggression", "heroism"),
    ],
)

MOISTURE_FARMER = unit(
    "SHD_055", "Moisture Farmer", arena="ground", cost=1, power=0, hp=4,
    aspects=["vigilance"], traits=["fringe"],
    abilities=[restore(2)],
)

VAL = unit(
    "SHD_058", "Val", "Loyal to the End", arena="ground", cost=2, power=2, hp=4,
    aspects=["vigilance"], traits=["underworld"],
    abilities=[bounty(deal(3, a(UNIT))), when_defeated(give_experience(2, a(FRIENDLY & UNIT)))],
)

TOP_TARGET = upgrade(
    "SHD_071", "Top Target", cost=1, power=0, hp=0,
    aspects=["vigilance"], traits=["bounty", "condition"],
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(
                bounty(
                    heal(amount_if(there_is(THAT_CARD & UNIQUE), 6, otherwise=4), a(UNIT | BASE)),
                ),
            ),
        ),
    ],
)

COVERT_STRENGTH = event(
    "SHD_075", "Covert Strength", cost=1,
    aspects=["vigilance"], traits=["tactic"],
    abilities=[smuggle(3, "vigilance")],
    effects=[heal(2, a(UNIT)), give_experience(1, IT)],
)

RIVALS_FALL = event(
    "SHD_079", "Rival's Fall", cost=6,
    aspects=["vigilance"], traits=["tactic"],
    effects=[defeat(a(UNIT))],
)

MAZ_KANATA = unit(
    "SHD_096", "Maz Kanata", "Pirate Queen", arena="ground", cost=1, power=1, hp=1,
    aspects=["command", "heroism"], traits=["underworld"],
    abilities=[when_you_play(OTHER & UNIT_CARD)(give_experience(1, THIS))],
)

SUNDARI_PEACEKEEPER = unit(
    "SHD_098", "Sundari Peacekeeper", arena="ground", cost=3, power=1, hp=5,
    aspects=["command", "heroism"], traits=["mandalorian", "trooper"],
    abilities=[raid(2), restore(2)],
)

COLLECTIONS_STARHOPPER = unit(
    "SHD_111", "Collections Starhopper", arena="space", cost=2, power=2, hp=2,
    aspects=["command"], traits=["underworld", "vehicle", "fighter"],
    abilities=[smuggle(3, "command")],
)

DISCERNING_VETERAN = unit(
    "SHD_120", "Discerning Veteran", arena="ground", cost=5, power=3, hp=4,
    aspects=["command"], traits=["bounty hunter"],
    abilities=[when_played(captures(THIS, a(ENEMY & NON_LEADER & GROUND_UNIT)))],
)

TAKE_CAPTIVE = event(
    "SHD_131", "Take Captive", cost=3,
    aspects=["command"], traits=["tactic"],
    effects=[captures(a(FRIENDLY & UNIT), a(ENEMY & NON_LEADER & UNIT & in_the_arena_of(IT)))],
)

RHOKAI_GUNSHIP = unit(
    "SHD_164", "Rhokai Gunship", arena="space", cost=2, power=2, hp=1,
    aspects=["aggression"], traits=["underworld", "vehicle", "fighter"],
    abilities=[when_defeated(deal(1, a(UNIT | BASE)))],
)

KRAYT_DRAGON = unit(
    "SHD_172", "Krayt Dragon", arena="ground", cost=9, power=10, hp=10,
    aspects=["aggression"], traits=["creature"],
    abilities=[
        OVERWHELM,
        when_an_opponent_plays(ANY)(
            may(deal(cost_of(THAT_CARD), a(ENEMY_BASE | ENEMY & GROUND_UNIT))),
        ),
    ],
)

ARMED_TO_THE_TEETH = upgrade(
    "SHD_175", "Armed to the Teeth", cost=2, power=2, hp=0,
    aspects=["aggression"], traits=["supply", "weapon"],
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(on_attack(for_this_phase(a(OTHER & FRIENDLY & UNIT), gets(+2, 0)))),
        ),
        smuggle(4, "aggression"),
    ],
)

DARING_RAID = event(
    "SHD_178", "Daring Raid", cost=1,
    aspects=["aggression"], traits=["tactic"],
    effects=[deal(2, a(UNIT | BASE))],
)

BRAVADO = event(
    "SHD_182", "Bravado", cost=5,
    aspects=["aggression"], traits=["innate"],
    abilities=[while_being_played(costs_less(2), if_=you_defeated_an_enemy_unit_this_phase)],
    effects=[ready(a(UNIT))],
)

LURKING_TIE_PHANTOM = unit(
    "SHD_187", "Lurking TIE Phantom", arena="space", cost=3, power=2, hp=2,
    aspects=["cunning", "villainy"], traits=["imperial", "vehicle", "fighter"],
    abilities=[
        raid(2),
        when("would-be-captured", THIS, provided=by_an_enemy_ability)(instead()),
        when("would-be-damaged", THIS, provided=by_an_enemy_ability)(prevent_it()),
        when("would-be-defeated", THIS, provided=by_an_enemy_ability)(instead()),
    ],
)

CARTEL_TURNCOAT = unit(
    "SHD_195", "Cartel Turncoat", arena="space", cost=1, power=2, hp=3,
    aspects=["cunning", "heroism"], traits=["underworld", "vehicle", "fighter"],
    abilities=[bounty(draw(1))],
)

GROGU = unit(
    "SHD_196", "Grogu", "Irresistible", arena="ground", cost=2, power=0, hp=5,
    aspects=["cunning", "heroism"], traits=["force"],
    abilities=[action([EXHAUST], exhaust(a(ENEMY & UNIT)))],
)

LIBERATED_SLAVES = unit(
    "SHD_200", "Liberated Slaves", arena="ground", cost=3, power=3, hp=5,
    aspects=["cunning", "heroism"], traits=["fringe", "droid", "twi'lek", "wookiee"],
)

FUGITIVE_WOOKIEE = unit(
    "SHD_211", "Fugitive Wookiee", arena="ground", cost=2, power=3, hp=3,
    aspects=["cunning"], traits=["wookiee"],
    abilities=[bounty(exhaust(a(UNIT)))],
)

RESOURCEFUL_PURSUERS = unit(
    "SHD_218", "Resourceful Pursuers", arena="ground", cost=5, power=5, hp=6,
    aspects=["cunning"], traits=["bounty hunter"],
    abilities=[SABOTEUR],
)

SMUGGLERS_AID = event(
    "SHD_252", "Smuggler's Aid", cost=1,
    aspects=["heroism"], traits=["supply"],
    abilities=[smuggle(3, "heroism")],
    effects=[heal(3, YOUR_BASE)],
)

MANDALORIAN_WARRIOR = unit(
    "SHD_258", "Mandalorian Warrior", arena="ground", cost=3, power=3, hp=3,
    traits=["mandalorian"],
    abilities=[when_played(may(give_experience(1, a(OTHER & UNIT & trait("mandalorian")))))],
)
