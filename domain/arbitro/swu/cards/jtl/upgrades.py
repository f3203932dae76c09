"""Upgrades."""


from arbitro.swu.vocabulary.abilities import (
    constant,
    on_attack,
    when_deals_combat_damage,
    when_defeated,
)
from arbitro.swu.vocabulary.adjectives import ENEMY, NON_LEADER, in_the_arena_of, trait
from arbitro.swu.vocabulary.amounts import power_of
from arbitro.swu.vocabulary.card_types import upgrade
from arbitro.swu.vocabulary.changes import gains
from arbitro.swu.vocabulary.damage import deal, deal_indirect
from arbitro.swu.vocabulary.selectors import ATTACHED_UNIT, ATTACKER, IT, THAT_CARD, THIS, UNIT
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.units import defeat, exhaust

GRIM_VALOR = upgrade(
    "JTL_073", "Grim Valor", cost=1, power=1, hp=1,
    aspects=["vigilance"], traits=["innate"],
    abilities=[constant(ATTACHED_UNIT, gains(when_defeated(may(exhaust(a(UNIT))))))],
)

DORSAL_TURRET = upgrade(
    "JTL_120", "Dorsal Turret", cost=1, power=0, hp=0,
    aspects=["command"], traits=["modification", "weapon"],
    attach_to=UNIT & trait("vehicle"),
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(when_deals_combat_damage(UNIT, by=THIS & ATTACKER)(defeat(THAT_CARD))),
        ),
    ],
)

TWIN_LASER_TURRET = upgrade(
    "JTL_172", "Twin Laser Turret", cost=2, power=2, hp=2,
    aspects=["aggression"], traits=["modification", "weapon"],
    attach_to=UNIT & trait("vehicle"),
    abilities=[
        constant(ATTACHED_UNIT, gains(on_attack(deal(1, up_to(2, UNIT & in_the_arena_of(THIS)))))),
    ],
)

SUPERHEAVY_ION_CANNON = upgrade(
    "JTL_227", "Superheavy Ion Cannon", cost=2, power=0, hp=3,
    aspects=["cunning"], traits=["modification", "weapon"],
    attach_to=UNIT & (trait("capital ship") | trait("transport")),
    abilities=[
        constant(
            ATTACHED_UNIT,
            gains(
                on_attack(
                    if_you_do(
                        may(exhaust(a(ENEMY & NON_LEADER & UNIT))),
                        deal_indirect(power_of(IT), to_opponent=True),
                    ),
                ),
            ),
        ),
    ],
)
