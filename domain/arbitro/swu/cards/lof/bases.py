"""Bases."""


from arbitro.swu.abilities import Ability, Scope
from arbitro.swu.vocabulary.abilities import when
from arbitro.swu.vocabulary.adjectives import FRIENDLY, trait, with_remaining_hp_at_most
from arbitro.swu.vocabulary.card_types import base
from arbitro.swu.vocabulary.conditions import you_control
from arbitro.swu.vocabulary.selectors import ENEMY_BASE, UNIT
from arbitro.swu.vocabulary.sequencing import if_
from arbitro.swu.vocabulary.tokens import the_force_is_with_you

VERGENCE_TEMPLE = base(
    "LOF_019", "Vergence Temple", hp=25,
    aspects=["vigilance"],
    abilities=[
        when("regroup-starts")(
            if_(you_control(UNIT & ~with_remaining_hp_at_most(3)), the_force_is_with_you()),
        ),
    ],
)


def _force_for_attacking() -> Ability:
    return when("attacks", by=FRIENDLY & trait("force"))(the_force_is_with_you())


NIGHTSISTER_LAIR = base(
    "LOF_020", "Nightsister Lair", hp=28,
    aspects=["vigilance"],
    abilities=[_force_for_attacking()],
)

SHADOWED_UNDERCITY = base(
    "LOF_021", "Shadowed Undercity", hp=28,
    aspects=["vigilance"],
    abilities=[_force_for_attacking()],
)

JEDI_TEMPLE = base(
    "LOF_023", "Jedi Temple", hp=28,
    aspects=["command"],
    abilities=[_force_for_attacking()],
)

STARLIGHT_TEMPLE = base(
    "LOF_024", "Starlight Temple", hp=28,
    aspects=["command"],
    abilities=[_force_for_attacking()],
)


def _heavy_blow(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.combat and scope.happening.amount >= 3


TEMPLE_OF_DESTRUCTION = base(
    "LOF_025", "Temple of Destruction", hp=25,
    aspects=["aggression"],
    abilities=[
        when("damaged", ENEMY_BASE, by=FRIENDLY, provided=_heavy_blow)(the_force_is_with_you()),
    ],
)

FORTRESS_VADER = base(
    "LOF_026", "Fortress Vader", hp=28,
    aspects=["aggression"],
    abilities=[_force_for_attacking()],
)

STRANGLED_CLIFFS = base(
    "LOF_027", "Strangled Cliffs", hp=28,
    aspects=["aggression"],
    abilities=[_force_for_attacking()],
)

CRYSTAL_CAVES = base(
    "LOF_029", "Crystal Caves", hp=28,
    aspects=["cunning"],
    abilities=[_force_for_attacking()],
)

THE_HOLY_CITY = base(
    "LOF_030", "The Holy City", hp=28,
    aspects=["cunning"],
    abilities=[_force_for_attacking()],
)
