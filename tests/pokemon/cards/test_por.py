"""Perfect Order, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    TAILS,
    WALL,
    armed,
    mon,
    refused,
    side,
    table,
)


def test_send_flowers_attaches_any_energy_to_a_benched_grass_pokemon():
    t = attack(
        "POR_3", "Send Flowers", "Mist Energy", bench=["POR_4", FILLER], deck=["Mist Energy"]
    )
    assert t.p1["Snivy"].energy == ["Mist Energy"]


def test_snipers_eye_needs_exactly_four_cards():
    decidueye = mon("POR_12", "G")
    assert attack(decidueye, "Crushing Arrow", against=side(hand="RRRR")).p2.damage == [240]
    with refused("attack-cost-not-met", "ATK.2"):
        attack(decidueye, "Crushing Arrow", against=side(hand="RRRRR"))


def test_shell_spikes_works_even_when_knocked_out():
    t = hit_for_70(side(mon("POR_17", damage=50), [FILLER]))
    assert (t.p1.discard, t.p1.prizes) == (["W"], 5)


def test_fighting_roar_needs_a_pokemon_ex_to_face():
    own = side("POR_26", hand=["POR_27", "POR_28"])
    t = table(own).evolve("Shinx", "Luxio").evolve("Luxio", "Luxray")
    assert t.p1.active.name == "Luxray"
    with refused("new-this-turn", "EVO.3"):
        table(own, side(FILLER)).evolve("Shinx", "Luxio").evolve("Luxio", "Luxray")


def test_tail_generator_matches_the_opponents_energy():
    against = side(mon(WALL, "R"), [mon(FILLER, "G")])
    t = attack("POR_29", "Tail Generator", bench=[FILLER], discard="LLLR", against=against)
    assert (t.bounds, t.answer(["L", "L"]).p1.active.energy) == ((0, 2), ["L"] * 3)


def test_luminous_wing_stops_abilities_but_not_attacks():
    t = table(side("JTG_31"), side("POR_31")).use("Volcanion ex", "Scalding Steam")
    assert t.p2.active.conditions == []
    assert attack("POR_49", "Haunt", against=side("POR_31")).p2.damage == [30]


def test_twister_spewing_mills_only_after_tarragon():
    own = side(armed("POR_40", "Twister Spewing"), hand=["Tarragon"], discard="F")
    assert table(own).play("Tarragon").attack("Twister Spewing").p2.discard == [FILLER] * 3
    assert table(own).attack("Twister Spewing").p2.discard == []


def test_infinite_shadow_returns_every_stage_and_still_gives_a_prize():
    t = hit_for_70(side(mon("POR_50", "D", damage=60, under=["POR_48", "POR_49"]), [FILLER]))
    assert t.p2.hand == [FILLER, "Gastly", "Gengar", "Haunter"]
    assert (t.p2.discard, t.p1.prizes) == (["D"], 5)


def test_gormandizer_attaches_one_for_each_heads():
    t = attack("POR_63", "Gormandizer", HEADS, HEADS, TAILS, deck=[*"RGL", "Mist Energy"])
    assert (t.options, t.bounds) == (["G", "L", "R"], (0, 2))
    assert t.answer(["G", "R"]).p1.active.energy == ["G", "R", "W"]


@pytest.mark.parametrize(
    ("held", "picks", "discarded"), [(7, ["face-down:1", "face-down:2"], 2), (5, [], 0)]
)
def test_hand_trim_leaves_five_cards(held, picks, discarded):
    t = attack("POR_67", "Hand Trim", *picks, against=side(hand="R" * held))
    assert t.p2.discard == ["R"] * discarded
