"""Aggression cards."""

from arbitro.swu.vocabulary.abilities import (
    EXHAUST,
    action,
    constant,
    when_played,
    while_being_played,
)
from arbitro.swu.vocabulary.card_types import event, unit, upgrade
from arbitro.swu.vocabulary.changes import OVERWHELM, costs_less, gains, gets
from arbitro.swu.vocabulary.conditions import there_is, you_control
from arbitro.swu.vocabulary.damage import deal, divide_damage
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.nested_actions import play
from arbitro.swu.vocabulary.selectors import (
    ATTACHED_UNIT,
    ATTACKER,
    DAMAGED,
    DEFENDER,
    ENEMY,
    GROUND_UNIT,
    IN_HAND,
    IT,
    SPACE_UNIT,
    THIS,
    UNIT,
    card_type,
    titled,
    trait,
)
from arbitro.swu.vocabulary.sequencing import controller_of, if_, may, opponent
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import ready

DEATH_STAR_STORMTROOPER = unit(
    "SOR_128", "Death Star Stormtrooper", arena="ground", cost=1, power=3, hp=1,
    aspects=["aggression", "villainy"], traits=["imperial", "trooper"],
)

ADMIRAL_OZZEL = unit(
    "SOR_129", "Admiral Ozzel", "Overconfident", arena="ground", cost=2, power=2, hp=3,
    aspects=["aggression", "villainy"], traits=["imperial", "official"],
    abilities=[
        action(
            [EXHAUST],
            play(a(IN_HAND & card_type("unit") & trait("imperial")), ready=True),
            opponent(may(ready(a(UNIT)))),
        ),
    ],
)

FIRST_LEGION_SNOWTROOPER = unit(
    "SOR_130", "First Legion Snowtrooper", arena="ground", cost=2, power=2, hp=3,
    aspects=["aggression", "villainy"], traits=["imperial", "trooper"],
    abilities=[
        constant(
            THIS & ATTACKER, gets(+2, 0), gains(OVERWHELM),
            while_=there_is(DEFENDER & UNIT & DAMAGED),
        ),
    ],
)

IMPERIAL_INTERCEPTOR = unit(
    "SOR_132", "Imperial Interceptor", arena="space", cost=4, power=3, hp=2,
    aspects=["aggression", "villainy"], traits=["imperial", "vehicle", "fighter"],
    abilities=[when_played(may(deal(3, a(SPACE_UNIT))))],
)

EMPEROR_PALPATINE = unit(
    "SOR_135", "Emperor Palpatine", "Master of the Dark Side",
    arena="ground", cost=8, power=6, hp=6,
    aspects=["aggression", "villainy"], traits=["force", "imperial", "sith", "official"],
    abilities=[OVERWHELM, when_played(divide_damage(6, ENEMY & UNIT))],
)

VADERS_LIGHTSABER = upgrade(
    "SOR_136", "Vader's Lightsaber", cost=2, power=3, hp=1, unique=True,
    aspects=["aggression", "villainy"], traits=["item", "weapon", "lightsaber"],
    attach_to=UNIT & ~trait("vehicle"),
    abilities=[
        when_played(if_(
            there_is(ATTACHED_UNIT & titled("Darth Vader")), may(deal(4, a(GROUND_UNIT))),
        )),
    ],
)

FORCE_CHOKE = event(
    "SOR_139", "Force Choke", cost=2,
    aspects=["aggression", "villainy"], traits=["force"],
    abilities=[while_being_played(costs_less(1), if_=you_control(UNIT & trait("force")))],
    effects=[deal(5, a(UNIT & ~trait("vehicle"))), controller_of(IT, draw(1))],
)

OPEN_FIRE = event(
    "SOR_172", "Open Fire", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[deal(4, a(UNIT))],
)
