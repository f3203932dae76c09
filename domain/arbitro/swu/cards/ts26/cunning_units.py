"""Cunning units."""

from arbitro.swu.vocabulary.abilities import (
    constant,
    on_attack,
    when,
    when_defeated,
    when_played,
    while_being_played,
)
from arbitro.swu.vocabulary.adjectives import ENEMY, OTHER
from arbitro.swu.vocabulary.amounts import other_cards_you_played_this_phase, times
from arbitro.swu.vocabulary.card_types import unit
from arbitro.swu.vocabulary.changes import costs_less, gains, gets
from arbitro.swu.vocabulary.conditions import in_combat
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.keywords import AMBUSH, HIDDEN, SABOTEUR, SHIELDED
from arbitro.swu.vocabulary.past import was_attacked_this_phase
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.resources import ready_a_resource, spend
from arbitro.swu.vocabulary.selectors import ATTACKER, THIS, UNIT, YOUR_BASE
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import give_experience, give_shield

TRIBUNAL = unit(
    "TS26_036", "Tribunal", "Grave of the 332nd", arena="space", cost=10, power=6, hp=8,
    aspects=["cunning", "vigilance"], traits=["republic", "vehicle", "capital ship"],
    abilities=[
        while_being_played(costs_less(times(2, other_cards_you_played_this_phase))),
        when_played(for_this_phase(OTHER & UNIT, gets(-2, -2))),
    ],
)

MORALO_EVAL = unit(
    "TS26_073", "Moralo Eval", "Infamous Murderer", arena="ground", cost=3, power=3, hp=2,
    aspects=["cunning", "villainy"], traits=["underworld"],
    abilities=[SHIELDED, when("damaged", YOUR_BASE, provided=in_combat)(may(deal(1, a(UNIT))))],
)

PRE_VIZSLA = unit(
    "TS26_074", "Pre Vizsla", "For Mandalore!", arena="ground", cost=3, power=4, hp=3,
    aspects=["cunning", "villainy"], traits=["mandalorian", "trooper"],
    abilities=[HIDDEN, SABOTEUR],
)

JANGO_FETT = unit(
    "TS26_075", "Jango Fett", "Guarding the Count", arena="ground", cost=5, power=5, hp=5,
    aspects=["cunning", "villainy"], traits=["separatist", "bounty hunter"],
    abilities=[
        constant(THIS, gains(AMBUSH), while_=was_attacked_this_phase(YOUR_BASE)),
        on_attack(for_this_phase(a(ENEMY & UNIT), gets(-3, 0))),
    ],
)

WARTIME_PROFITEER = unit(
    "TS26_076", "Wartime Profiteer", arena="ground", cost=2, power=3, hp=3,
    aspects=["cunning"], traits=["underworld"],
    abilities=[when_defeated(opponent(may(ready_a_resource())))],
)

DEPLOYED_DROIDEKA = unit(
    "TS26_077", "Deployed Droideka", arena="ground", cost=4, power=4, hp=3,
    aspects=["cunning"], traits=["separatist", "droid"],
    abilities=[
        AMBUSH,
        when_played(if_you_do(may(spend(2)), give_experience(1, THIS), give_shield(THIS))),
    ],
)

BARRISS_OFFEE = unit(
    "TS26_078", "Barriss Offee", "It's Only a Matter of Time",
    arena="ground", cost=5, power=5, hp=6,
    aspects=["cunning"], traits=["force", "jedi", "republic"],
    abilities=[HIDDEN, when("attacks", by=ENEMY)(may(give_experience(1, ATTACKER)))],
)
