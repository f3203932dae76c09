"""Tokens."""

from arbitro.swu.vocabulary.abilities import when
from arbitro.swu.vocabulary.card_types import unit, upgrade
from arbitro.swu.vocabulary.conditions import there_is
from arbitro.swu.vocabulary.keywords import SHIELDED
from arbitro.swu.vocabulary.selectors import ATTACHED_UNIT, ATTACKER, DEFENDER, THIS
from arbitro.swu.vocabulary.units import defeat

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
