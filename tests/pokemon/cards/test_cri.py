"""Chaos Rising, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    TAILS,
    WALL,
    YES,
    armed,
    mon,
    refused,
    side,
    table,
)


@pytest.mark.parametrize(
    ("attacker", "name", "against", "damage"),
    [
        ("CRI_4", "Chomp Whole", side("POR_28"), 160),
        ("CRI_4", "Chomp Whole", side(), 80),
        (mon("CRI_15", "RRR", damage=40), "Fiery Big Bang", side(), 250),
        ("CRI_29", "Flashing Bolt", side(), 220),
        ("CRI_29", "Flashing Bolt", side(hand="R"), 140),
        (mon(WALL, "W", tool="Air Balloon"), "Jet Headbutt", side(bench=["CRI_57"]), 50),
        (WALL, "Jet Headbutt", side(bench=["CRI_57"]), 70),
    ],
)
def test_damage_that_is_altered(attacker, name, against, damage):
    assert attack(attacker, name, against=against).events("AttackDamageDone")[0].damage == damage


@pytest.mark.parametrize(("coin", "damage"), [(HEADS, 70), (TAILS, 0)])
def test_jet_of_ink_lets_an_attack_through_on_two_heads(coin, damage):
    t = attack("CRI_17", "Jet of Ink", against=side(mon(WALL, "W")))
    assert t.attack("Jet Headbutt", HEADS, coin).p1.damage == [damage]


@pytest.mark.parametrize(("extra", "damage"), [("WW", 120), ("W", 0)])
def test_psyspear_reaches_the_bench_with_two_extra_energy(extra, damage):
    t = attack(mon("CRI_32", "PPP" + extra), "Psyspear", against=side(bench=["PBL_16"]))
    assert t.p2.damage == [120, damage]


@pytest.mark.parametrize(
    ("attacker", "name", "damage"), [("BLK_63", "Hammer In", 0), (WALL, "Jet Headbutt", 70)]
)
def test_psy_protection_stops_attackers_with_an_ability(attacker, name, damage):
    t = attack("CRI_33", "Psy Protection", against=side(armed(attacker, name)))
    assert t.attack(name).p1.damage == [damage]


def test_buddy_attack_needs_emma():
    t = table(side(mon("CRI_36", "P"), hand=["Emma"]), side(hand="R"))
    assert t.play("Emma").attack("Buddy Attack").p2.damage == [70]
    assert t.end().attack("Buddy Attack").p2.damage == [70 + 10]


def test_cursed_roots_keeps_energy_off_the_defender_alone():
    t = attack("CRI_39", "Cursed Roots", against=side(bench=[FILLER], hand="R"))
    with refused("cannot-be-attached", "GOLD.1"):
        t.attach("R", WALL)
    assert t.attach("R", FILLER).p2[FILLER].energy == ["R"]


def test_devolution_ray_leaves_its_damage_on_the_lower_stage():
    t = attack("CRI_47", "Devolution Ray", against=side(mon("CRI_6", under=["CRI_5"])))
    assert (t.p2.active.name, t.p2.damage, t.p2.hand) == ("Chespin", [50], [FILLER, "Quilladin"])


def test_metal_road_gathers_metal_energy():
    t = table(side(mon(FILLER, "MMR"), ["CRI_64"], hand=["Switch"])).play("Switch", YES)
    assert t.options == t.answer(["M", "M"]).p1.active.energy == ["M", "M"]


def test_pernicious_poison_places_sixteen_counters():
    assert attack("CRI_65", "Pernicious Poison").p2.damage == [160]


def test_snap_inspection_shows_the_hand_only_on_some_heads():
    against = side(hand="RGW")
    t = attack("CRI_71", "Snap Inspection", HEADS, TAILS, HEADS, ["R", "W"], against=against)
    assert t.p2.hand == [FILLER, "G"]
    t = attack("CRI_71", "Snap Inspection", TAILS, TAILS, TAILS, against=against)
    assert t.events("CardsRevealed") == []
