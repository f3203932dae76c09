"""Leaders."""

from arbitro.swu.vocabulary.abilities import EXHAUST, action, on_attack, pay
from arbitro.swu.vocabulary.card_types import leader
from arbitro.swu.vocabulary.conditions import you_played_this_phase
from arbitro.swu.vocabulary.damage import deal, deal_at_once
from arbitro.swu.vocabulary.selectors import BASE, OTHER, UNIT, aspect, that_you
from arbitro.swu.vocabulary.sequencing import if_, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import give_shield

LUKE_SKYWALKER = leader(
    "SOR_005", "Luke Skywalker", "Faithful Friend", cost=6, power=4, hp=7,
    aspects=["vigilance", "heroism"], traits=["force", "rebel"],
    abilities=[
        action([pay(1), EXHAUST], give_shield(a(UNIT & aspect("heroism") & that_you("played")))),
    ],
    deployed=[on_attack(may(give_shield(a(OTHER & UNIT))))],
)

DARTH_VADER = leader(
    "SOR_010", "Darth Vader", "Dark Lord of the Sith", cost=7, power=5, hp=8,
    aspects=["aggression", "villainy"], traits=["force", "imperial", "sith"],
    abilities=[
        action([pay(1), EXHAUST], if_(
            you_played_this_phase(aspect("villainy")), deal_at_once((1, a(UNIT)), (1, a(BASE))),
        )),
    ],
    deployed=[on_attack(may(deal(2, a(UNIT))))],
)
