"""Aggression events."""


from arbitro.swu.abilities import Scope
from arbitro.swu.catalogue import TIE_FIGHTER
from arbitro.swu.vocabulary.abilities import when
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    FRIENDLY,
    attached_to,
    in_the_arena_of,
    titled,
    trait,
    with_power_at_most,
)
from arbitro.swu.vocabulary.amounts import amount_if
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains, gets
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.conditions import you_control
from arbitro.swu.vocabulary.damage import deal, deal_at_once, deal_indirect
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.nested_actions import attack_with, play_unit
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.selectors import BASE, IN_HAND, IT, THIS, UNIT, UPGRADE
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import defeat, ready

THEY_HATE_THAT_SHIP = event(
    "JTL_155", "They Hate That Ship", cost=1,
    aspects=["aggression", "heroism"], traits=["innate"],
    effects=[
        opponent(create(2, TIE_FIGHTER), ready(IT)),
        play_unit(a(IN_HAND & trait("vehicle")), less=3),
    ],
)

FIGHT_FIRE_WITH_FIRE = event(
    "JTL_173", "Fight Fire With Fire", cost=1,
    aspects=["aggression"], traits=["gambit"],
    effects=[
        if_you_do(
            choose(a(FRIENDLY & UNIT & in_the_arena_of(ENEMY & UNIT)), to="take-damage"),
            deal_at_once((3, IT), (3, a(ENEMY & UNIT & in_the_arena_of(IT)))),
        ),
    ],
)

STAY_ON_TARGET = event(
    "JTL_177", "Stay on Target", cost=2,
    aspects=["aggression"], traits=["tactic"],
    effects=[
        attack_with(
            a(UNIT & trait("vehicle")), gets(+2, 0), gains(when("damaged", BASE, by=THIS)(draw(1))),
        ),
    ],
)


def _initiative_is_available(scope: Scope) -> bool:
    return not scope.state.initiative_taken


FACE_OFF = event(
    "JTL_178", "Face Off", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[
        if_(
            _initiative_is_available,
            if_you_do(may(ready(a(ENEMY & UNIT))), ready(a(FRIENDLY & UNIT & in_the_arena_of(IT)))),
        ),
    ],
)

KOIOGRAN_TURN = event(
    "JTL_179", "Koiogran Turn", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[ready(a(UNIT & (trait("fighter") | trait("transport")) & with_power_at_most(6)))],
)

PIERCING_SHOT = event(
    "JTL_180", "Piercing Shot", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[
        choose(a(UNIT), to="take-damage"),
        defeat(UPGRADE & titled("Shield") & attached_to(IT)),
        deal(3, IT),
    ],
)

PLANETARY_BOMBARDMENT = event(
    "JTL_181", "Planetary Bombardment", cost=6,
    aspects=["aggression"], traits=["tactic"],
    effects=[deal_indirect(amount_if(you_control(UNIT & trait("capital ship")), 12, otherwise=8))],
)
