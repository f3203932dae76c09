"""White Flare, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    WALL,
    mon,
    side,
    table,
)


@pytest.mark.parametrize(
    ("attacker", "name", "own", "against", "damage"),
    [
        ("WHT_18", "Incendiary Pillar", {"discard": "R" * 10}, side(), 150),
        ("WHT_18", "Incendiary Pillar", {"discard": "R" * 9 + "G"}, side(), 50),
        ("WHT_24", "Bared Fangs", {}, side(mon(WALL, damage=10)), 10 + 50),
        ("WHT_24", "Bared Fangs", {}, side(), 0),
        (mon("WHT_35", "F"), "Muddy Bolt", {}, side(), 40),
        ("WHT_35", "Muddy Bolt", {}, side(), 20),
        ("WHT_43", "Synchro Shot", {"hand": "R"}, side(hand="G"), 180),
        ("WHT_43", "Synchro Shot", {"hand": "R"}, side(), 90),
        ("WHT_47", "Smack Down", {}, side("BLK_78"), 30 + 50 - 30),
        ("WHT_47", "Smack Down", {}, side("PFL_70"), 30),
        (
            "WHT_48",
            "Vengeful Cannon",
            {"bench": [mon("WHT_46", damage=30), mon(WALL, damage=50)]},
            side(),
            60,
        ),
        ("WHT_49", "Rising Chop", {}, side("JTG_121"), 90),
        ("WHT_49", "Rising Chop", {}, side(FILLER), 0),
    ],
)
def test_damage_that_is_counted(attacker, name, own, against, damage):
    assert attack(attacker, name, against=against, **own).p2.damage == [damage]


def test_healing_leaves_heals_the_active_pokemon():
    t = table(side(mon(WALL, damage=50), [mon("WHT_2", damage=50)]))
    assert t.use("Swadloon", "Healing Leaves").p1.damage == [30, 50]


def test_healing_wrapping_heals_only_basic_pokemon():
    bench = [mon("Snorlax", damage=110), mon(FILLER, damage=20), mon(WALL, damage=110)]
    assert attack("WHT_3", "Healing Wrapping", bench=bench).p1.damage == [0, 10, 0, 110]


def test_happy_return_picks_up_a_benched_pokemon():
    t = attack("WHT_37", "Happy Return", bench=[mon(FILLER, "R")])
    assert (t.p1.bench, t.p1.hand) == ([], [FILLER, "R"])


def test_telekinesis_ignores_weakness():
    t = attack("WHT_38", "Telekinesis", "Conkeldurr", against=side("BLK_49", [FILLER]))
    assert t.p2.damage == [70, 0]


def test_distorted_future_leaves_the_opponent_three_cards():
    t = table(side("WHT_43", hand="R"), side(hand="GGGGG")).use("Gothitelle", "Distorted Future")
    assert (t.p1.hand, len(t.p2.hand), len(t.p2.deck)) == (["R"], 3, 12)


def test_ancient_wing_may_knock_out_by_devolving():
    t = table(side("WHT_51"), side(bench=[mon("POR_27", damage=70, under=["POR_26"])]))
    t.use("Archeops", "Ancient Wing")
    assert (t.p2.hand, t.p2.discard, t.p1.prizes) == (["Luxio"], ["Shinx"], 5)


def test_ruffians_attack_flips_for_each_darkness_pokemon():
    t = attack("WHT_58", "Ruffians Attack", HEADS, HEADS, bench=["WHT_55", FILLER])
    assert t.p2.damage == [120]


def test_look_for_prey_benches_a_small_basic_pokemon():
    t = table(side("WHT_64"), side(hand=[FILLER, "Skitty", "Snorlax", "BLK_38"]))
    assert t.use("Mandibuzz", "Look for Prey").options == [FILLER, "Skitty"]
    assert t.answer("Skitty").p2.bench == ["Skitty"]


def test_wrapped_in_wind_attaches_a_basic_energy_from_the_hand():
    t = attack("WHT_78", "Wrapped in Wind", hand=["R", "Mist Energy"])
    assert (t.options, t.answer("R").p1.active.energy) == (["R"], ["R", "W"])


def test_hurricane_moves_a_basic_energy():
    t = attack(mon("WHT_78", ["R", "Mist Energy", "Mist Energy"]), "Hurricane", bench=[FILLER])
    assert t.p1[FILLER].energy == ["R"]
