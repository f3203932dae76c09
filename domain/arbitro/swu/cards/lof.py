"""Legends of the Force."""

from arbitro.swu.abilities import Ability, Keyword
from arbitro.swu.vocabulary.abilities import (
    action,
    constant,
    on_attack,
    when,
    when_played,
    while_being_played,
)
from arbitro.swu.vocabulary.adjectives import ENEMY, FRIENDLY, OTHER, READY, trait, with_keyword
from arbitro.swu.vocabulary.card_types import base, event, leader, token, unit, upgrade
from arbitro.swu.vocabulary.changes import costs_less, counts_as_printed, gains
from arbitro.swu.vocabulary.conditions import you_control
from arbitro.swu.vocabulary.costs import EXHAUST, USE_THE_FORCE
from arbitro.swu.vocabulary.damage import heal
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.keywords import (
    AMBUSH,
    GRIT,
    HIDDEN,
    OVERWHELM,
    SABOTEUR,
    SENTINEL,
    SHIELDED,
    raid,
    restore,
)
from arbitro.swu.vocabulary.selectors import ATTACHED_UNIT, THIS, UNIT
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import the_force_is_with_you, use_the_force
from arbitro.swu.vocabulary.units import exhaust

CAL_KESTIS = leader(
    "LOF_015", "Cal Kestis", "I Can't Keep Hiding", cost=4, power=3, hp=4,
    aspects=["cunning", "heroism"], traits=["force", "fringe"],
    abilities=[
        action([EXHAUST, USE_THE_FORCE], exhaust(a(ENEMY & READY & UNIT).chosen_by_opponent())),
    ],
    deployed=[on_attack(exhaust(a(ENEMY & READY & UNIT).chosen_by_opponent()))],
)

SHADOWED_UNDERCITY = base(
    "LOF_021", "Shadowed Undercity", hp=28,
    aspects=["vigilance"],
    abilities=[when("attacks", by=FRIENDLY & trait("force"))(the_force_is_with_you())],
)

JEDI_TEMPLE = base(
    "LOF_023", "Jedi Temple", hp=28,
    aspects=["command"],
    abilities=[when("attacks", by=FRIENDLY & trait("force"))(the_force_is_with_you())],
)

SIZE_MATTERS_NOT = upgrade(
    "LOF_056", "Size Matters Not", cost=3, power=0, hp=0,
    aspects=["vigilance", "vigilance"], traits=["force"],
    abilities=[
        while_being_played(costs_less(1), if_=you_control(UNIT & trait("force"))),
        constant(ATTACHED_UNIT, counts_as_printed(5, 5)),
    ],
)

CURE_WOUNDS = event(
    "LOF_075", "Cure Wounds", cost=1,
    aspects=["vigilance"], traits=["force"],
    effects=[if_you_do(may(use_the_force()), heal(6, a(UNIT)))],
)


def _shared_with_friends(keyword: Keyword) -> Ability:
    a_friend_has_it = you_control(OTHER & UNIT & with_keyword(keyword.key))
    return constant(THIS, gains(keyword), while_=a_friend_has_it).keyed(f"shared-{keyword.key}")


OPPO_RANCISIS = unit(
    "LOF_105", "Oppo Rancisis", "Ancient Councilor", arena="ground", cost=3, power=3, hp=5,
    aspects=["command", "command"], traits=["force", "jedi", "republic"],
    abilities=[
        *(
            _shared_with_friends(keyword)
            for keyword in (
                AMBUSH, GRIT, HIDDEN, OVERWHELM, SABOTEUR, SENTINEL, SHIELDED, raid(2), restore(2),
            )
        ),
    ],
)

KI_ADI_MUNDI = unit(
    "LOF_146", "Ki-Adi-Mundi", "We Must Push On", arena="ground", cost=4, power=4, hp=4,
    aspects=["aggression", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[when_played(if_you_do(may(use_the_force()), draw(2)))],
)

ANAKIN_SKYWALKER = unit(
    "LOF_190", "Anakin Skywalker", "Force Prodigy", arena="ground", cost=1, power=1, hp=1,
    aspects=["cunning", "heroism"], traits=["force", "fringe"],
    abilities=[HIDDEN, SHIELDED],
)

THE_FORCE_TOKEN = token("LOF_T03", "The Force")
