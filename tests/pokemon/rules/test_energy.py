"""Energy that provides several units or types, and costs that change (ATK.2, RET.2, RET.4)."""

import pytest

from tests.support.pokemon_table import mon, refused, side, table

IGNITION, PRISM, ROCKET = "Ignition Energy", "Prism Energy", "Team Rocket's Energy"


def test_energy_of_every_type_gives_only_its_stated_amount():
    with refused("attack-cost-not-met", "ATK.2"):
        table(side(mon("Dreepy", [PRISM]))).attack("Bite")
    assert table(side(mon("Dreepy", [PRISM, "R"]))).attack("Bite").p2.damage == [40]
    assert table(side(mon("Dragapult ex", ["Neo Upper Energy"]))).attack(
        "Phantom Dive"
    ).p2.damage == [200]


def test_what_a_card_provides_can_depend_on_its_pokemon():
    with refused("attack-cost-not-met", "ATK.2"):
        table(side(mon("Drakloak", [PRISM, "R"]))).attack("Dragon Headbutt")


@pytest.mark.parametrize(("picks", "left"), [([IGNITION], ["G"]), (["G"], [])])
def test_retreat_is_paid_card_by_card_until_it_is_met(picks, left):
    t = table(side(mon("Quilladin", [IGNITION, "G"]), ["Skitty"])).retreat("Skitty", *picks)
    assert t.p1["Quilladin"].energy == left


def test_one_card_can_be_two_of_the_energy_that_an_attack_moves():
    t = table(side(mon("Yanmega ex DRI_3", "GGG"), ["Meganium MEG_10"]))
    assert t.attack("Jet Cyclone", "G", "G").p1["Meganium"].energy == ["G", "G"]


def test_doubled_energy_does_not_stack():
    t = table(side(mon("Quilladin", "G"), ["Meganium MEG_10"] * 2))
    with refused("attack-cost-not-met", "ATK.2"):
        t.attack("Needle Arm")
    assert t.attack("Leech Seed").p2.damage == [20]


def test_retreat_changes_are_summed_and_no_cost_overrides_them():
    gemstone = side(mon("Weedle", tool="Gravity Gemstone"))
    assert table(side(mon("Snorlax", tool="Air Balloon")), gemstone).p1.active.retreat_cost == 3
    assert table(side(mon("Chespin", tool="Air Balloon"))).p1.active.retreat_cost == 0
    assert table(side("Snorlax", ["Latias ex"]), gemstone).p1.active.retreat_cost == 0


def test_attack_cost_changes_are_summed():
    with refused("attack-cost-not-met", "ATK.2"):
        table(side(mon("Dragapult ex", "RP"), stadium="Nighttime Mine")).attack("Phantom Dive")
    t = table(side(mon("Dragapult ex", "RW", tool="Sparkling Crystal"), stadium="Nighttime Mine"))
    assert t.attack("Phantom Dive").p2.damage == [200]


def test_a_colorless_reduction_leaves_typed_symbols():
    with refused("attack-cost-not-met", "ATK.2"):
        table(side(mon("Chespin", tool="Counter Gain")), side(prizes=5)).attack("Vine Whip")


def test_a_restricted_energy_is_attached_only_where_it_may_stay():
    with refused("cannot-be-attached", "GOLD.1"):
        table(side("Snorlax", hand=[ROCKET])).attach(ROCKET, "Snorlax")
    t = table(side(mon("Snorlax", [ROCKET]), hand=["Weedle"]))
    assert t.bench("Weedle").p1.discard == [ROCKET]


def test_an_attachment_by_an_effect_is_not_the_turns():
    t = table(side("TWM_25", hand="GG")).use("Teal Mask Ogerpon ex", "Teal Dance", "G")
    assert t.attach("G", "Teal Mask Ogerpon ex").p1.active.energy == ["G", "G"]
