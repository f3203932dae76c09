"""The Mega Evolution promos, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack
from tests.support.pokemon_table import FILLER, HEADS, TAILS, WALL, mon, side


@pytest.mark.parametrize(("coin", "active"), [(HEADS, FILLER), (TAILS, WALL)])
def test_pull_switches_in_on_heads(coin, active):
    assert attack("MEP_5", "Pull", coin, against=side(bench=[FILLER])).p2.active.name == active


def test_healing_fluff_heals_only_the_bench():
    t = attack(mon("MEP_19", "W", damage=30), "Healing Fluff", bench=[mon(WALL, damage=300)])
    assert t.p1.damage == [30, 0]


@pytest.mark.parametrize(("own", "damage"), [(40, 190), (30, 20)])
def test_retaliatory_claw_needs_50_hp_or_less(own, damage):
    assert attack(mon("MEP_21", "DD", damage=own), "Retaliatory Claw").p2.damage == [damage]


@pytest.mark.parametrize(
    ("card", "name", "conditions"),
    [("SSP_148", "Disarming Voice", []), ("TEF_45", "Powder Snow", ["asleep"])],
)
def test_dopey_face_stops_only_confusion(card, name, conditions):
    assert attack(card, name, against=side("MEP_86")).p2.active.conditions == conditions
