"""Aggression units."""

from arbitro.swu.vocabulary.abilities import on_attack, when_played
from arbitro.swu.vocabulary.adjectives import ENEMY, FRIENDLY, OTHER
from arbitro.swu.vocabulary.amounts import damage_on
from arbitro.swu.vocabulary.card_types import unit
from arbitro.swu.vocabulary.conditions import at_least
from arbitro.swu.vocabulary.damage import deal, deal_at_once
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.keywords import AMBUSH, GRIT, HIDDEN, SENTINEL, raid
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.players import controller_of, opponent
from arbitro.swu.vocabulary.selectors import BASE, IT, UNIT, YOUR_BASE
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a

ZITON_MOJ = unit(
    "TS26_029", "Ziton Moj", "Sowing Chaos", arena="ground", cost=4, power=4, hp=4,
    aspects=["aggression", "cunning", "villainy"], traits=["underworld"],
    abilities=[AMBUSH, on_attack(deal_at_once((1, a(FRIENDLY & UNIT)), (1, a(ENEMY & UNIT))))],
)

MAUL = unit(
    "TS26_030", "Maul", "One Last Lesson", arena="ground", cost=4, power=5, hp=4,
    aspects=["aggression", "cunning"], traits=["force", "underworld"],
    abilities=[SENTINEL, when_played(may(attack_with(a(OTHER & UNIT))))],
)

R2_D2 = unit(
    "TS26_062", "R2-D2", "Getting His Chance", arena="ground", cost=2, power=1, hp=3,
    aspects=["aggression", "heroism"], traits=["republic", "droid"],
    abilities=[raid(2), when_played(if_you_do(may(deal(2, a(BASE))), controller_of(IT, draw(1))))],
)

BO_KATAN_KRYZE = unit(
    "TS26_065", "Bo-Katan Kryze", "The Lawless", arena="ground", cost=2, power=1, hp=4,
    aspects=["aggression"], traits=["mandalorian", "trooper"],
    abilities=[HIDDEN, GRIT],
)

WARTIME_PIRATE = unit(
    "TS26_066", "Wartime Pirate", arena="space", cost=3, power=4, hp=4,
    aspects=["aggression"], traits=["underworld", "vehicle", "capital ship"],
    abilities=[on_attack(opponent(deal(1, a(UNIT))))],
)

RUPING_RIDER = unit(
    "TS26_067", "Ruping Rider", arena="ground", cost=4, power=3, hp=4,
    aspects=["aggression"], traits=["creature", "trooper"],
    abilities=[GRIT, when_played(if_(at_least(15, damage_on(YOUR_BASE)), deal(2, a(BASE))))],
)
