"""Ashes of the Empire."""

from arbitro.swu.catalogue import MANDALORIAN
from arbitro.swu.vocabulary.abilities import on_attack, when, when_played
from arbitro.swu.vocabulary.adjectives import UPGRADED
from arbitro.swu.vocabulary.card_types import event, unit, upgrade
from arbitro.swu.vocabulary.changes import gets
from arbitro.swu.vocabulary.conditions import there_is
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.keywords import GRIT, HIDDEN, SHIELDED, SUPPORT
from arbitro.swu.vocabulary.selectors import ATTACHED_UNIT, ATTACKER, DEFENDER, THIS, UNIT
from arbitro.swu.vocabulary.sequencing import if_, may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import create, give_advantage
from arbitro.swu.vocabulary.units import defeat

MOS_EISLEY_MODIFIER = unit(
    "ASH_074", "Mos Eisley Modifier", arena="ground", cost=3, power=1, hp=4,
    aspects=["vigilance"], traits=["fringe"],
    abilities=[SUPPORT, GRIT],
)

CHILDREN_OF_THE_WATCH = unit(
    "ASH_111", "Children of the Watch", arena="ground", cost=6, power=3, hp=3,
    aspects=["command", "heroism"], traits=["mandalorian"],
    abilities=[when_played(create(2, MANDALORIAN))],
)

FANG_FIGHTER_SQUADRON = unit(
    "ASH_130", "Fang Fighter Squadron", arena="space", cost=5, power=5, hp=5,
    aspects=["command"], traits=["mandalorian", "vehicle", "transport"],
    abilities=[SUPPORT],
)

EWOK_WARRIOR = unit(
    "ASH_166", "Ewok Warrior", arena="ground", cost=2, power=3, hp=2,
    aspects=["aggression"], traits=["ewok"],
    abilities=[HIDDEN],
)

EZRA_BRIDGER = unit(
    "ASH_209", "Ezra Bridger", "The Force is All I Need", arena="ground", cost=6, power=6, hp=6,
    aspects=["cunning", "heroism"], traits=["force", "jedi", "spectre"],
    abilities=[
        SUPPORT,
        on_attack(if_(there_is(THIS & UPGRADED), may(for_this_phase(a(UNIT), gets(-3, 0))))),
    ],
)

A_NEW_ORDER = event(
    "ASH_264", "A New Order", cost=1,
    traits=["plan"],
    effects=[give_advantage(1, up_to(2, UNIT))],
)

MANDALORIAN_TOKEN = unit(
    "ASH_T01", "Mandalorian", arena="ground", cost=0, power=2, hp=2, token=True,
    aspects=["vigilance"], traits=["mandalorian"],
    abilities=[SHIELDED],
)

ADVANTAGE_TOKEN = upgrade(
    "ASH_T02", "Advantage", cost=0, power=1, hp=0, token=True,
    traits=["innate"],
    abilities=[
        when("attack-ends", provided=there_is(ATTACHED_UNIT & (ATTACKER | DEFENDER)))(defeat(THIS)),
    ],
)
