"""Ascended Heroes, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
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
    ("attacker", "name", "own", "against", "damage"),
    [
        ("ASC_13", "Energy Straw", {}, side(hand=["R", "Mist Energy", "Potion"]), 160),
        (mon("ASC_84", "PPW"), "Energized Balloon", {}, side(), 140),
        ("ASC_120", "Tar Cannon", {"discard": "F" * 10}, side(), 140),
        ("ASC_120", "Tar Cannon", {"discard": "F" * 9 + "R"}, side(), 0),
        ("ASC_140", "Master's Punch", {"bench": [mon("ASC_115", damage=10)]}, side(), 200),
        ("ASC_140", "Master's Punch", {"bench": ["ASC_115", mon(WALL, damage=10)]}, side(), 80),
        ("ASC_148", "Double-Edged Slash", {}, side(prizes=4), 240),
        ("ASC_166", "Energy Crush", {}, side(mon(WALL, "R"), [mon(FILLER, "GW")]), 120),
    ],
)
def test_damage_that_is_counted(attacker, name, own, against, damage):
    assert attack(attacker, name, against=against, **own).p2.active.damage == damage


def test_multiplying_cocoon_benches_a_stage_1():
    t = table(side("ASC_11", hand=["ASC_12"], deck=["ASC_11", "ASC_12", "ASC_14"]))
    assert t.evolve("Wurmple", "Silcoon", YES).options == ["Cascoon", "Silcoon"]
    assert t.answer("Cascoon").p1.bench == ["Cascoon"]


def test_frilled_generator_needs_canari():
    t = table(side("ASC_64", hand=["Canari", "R"], deck="LLL"))
    with refused("requirement-not-met", "TRN.6"):
        t.use("Heliolisk", "Frilled Generator")
    t.play("Canari", "R", []).use("Heliolisk", "Frilled Generator", ["L", "L"])
    assert t.p1.active.energy == ["L", "L"]


@pytest.mark.parametrize(("last", "prizes"), [([HEADS, WALL], 4), ([TAILS], 6)])
def test_tri_kinesis_needs_three_heads(last, prizes):
    t = attack("ASC_78", "Tri Kinesis", HEADS, HEADS, *last, against=side(FILLER, [WALL]))
    assert (t.p1.prizes, t.asked) == (prizes, None)


def test_roto_call_stops_at_a_full_bench():
    t = attack("ASC_92", "Roto Call", YES, bench=[FILLER] * 4, deck=["DRI_9", "PFL_29", FILLER])
    assert (t.options, t.bounds) == (["Mow Rotom", "Rotom ex"], (0, 1))
    assert t.answer("Rotom ex").p1.bench[-1] == "Rotom ex"


def test_holes_works_only_in_the_opponents_turn():
    t = table(side(mon(WALL, "W"), [FILLER]), side("ASC_101"))
    assert t.retreat(FILLER).p1.damage == [0, 20]
    t = table(side("ASC_101", hand=["Repel"]), side(bench=[FILLER]))
    assert t.play("Repel").p2.damage == [0, 0]


def test_final_chain_must_take_a_card():
    t = hit_for_70(side(mon("ASC_143", damage=10), [FILLER], deck="RGW"))
    assert (t.bounds, t.answer("W").p2.hand) == ((1, 1), ["R", "W"])


def test_spiky_rolling_follows_itself():
    t = attack("ASC_149", "Spiky Rolling").end().attack("Spiky Rolling")
    assert t.p2.damage == [80 + 160]


@pytest.mark.parametrize(("supporter", "damage"), [("Team Rocket's Ariana", 220), ("Urbain", 120)])
def test_wicked_impact_needs_a_supporter_of_team_rocket(supporter, damage):
    t = table(side(armed("ASC_162", "Wicked Impact"), hand=[supporter])).play(supporter)
    assert t.attack("Wicked Impact").p2.damage == [damage]
