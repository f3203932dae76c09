"""When an attack's effect begins and ends (TURN.7, FX.5)."""

import pytest

from tests.support.pokemon_table import HEADS, WALL, mon, refused, side, table


def test_an_effect_until_the_end_of_your_next_turn_covers_that_turn_and_no_more():
    t = table(side(mon("Oranguru SSP_156", "WWW")), side("Mega Lucario ex"))
    t.attack("Now You're in My Power")
    assert t.end().attack("Smack").p2.damage == [160]
    assert t.end().attack("Smack").p2.damage == [240]


def test_an_effect_with_no_last_turn_ends_on_the_bench():
    own = side(mon("Gouging Fire ex TEF_38", "RRR"), ["Snorlax"], hand=["Switch"] * 2)
    t = table(own, side(WALL, [WALL])).attack("Blaze Blitz").end().end().end()
    with refused("attack-forbidden", "ATK.1"):
        t.attack("Blaze Blitz")
    assert t.play("Switch").play("Switch").attack("Blaze Blitz").p1.prizes == 4


@pytest.mark.parametrize(("gusted", "damage"), [(False, 0), (True, 100)])
def test_an_effect_that_covers_others_ends_when_its_pokemon_is_benched(gusted, damage):
    own = side(mon("Miraidon SSP_69", "LL"), ["Iron Crown ex", "Snorlax"])
    t = table(own, side(mon("Fezandipiti ex", "WWW"), hand=["Boss's Orders"]))
    t.attack("C.O.D.E.: Protect")
    if gusted:
        t.play("Boss's Orders", "Snorlax")
    assert t.attack("Cruel Arrow", "Iron Crown ex").p1["Iron Crown ex"].damage == damage


@pytest.mark.parametrize(("target", "next_to_act"), [(WALL, "p1"), ("Snorlax", "p2")])
def test_an_effect_may_end_the_opponents_turn(target, next_to_act):
    t = table(side(mon("Hypno SFA_17", "PP")), side(bench=["Snorlax"], hand="R")).attack("Daydream")
    assert t.attach("R", target).state.player == next_to_act


def test_a_new_base_damage_replaces_the_printed_number_for_one_turn():
    t = table(side(mon("Watchog WHT_73", "W")), side("Mega Lucario ex")).attack("Focus Energy")
    assert t.end().attack("Hyper Fang", HEADS).p2.damage == [240]
    assert t.end().attack("Hyper Fang", HEADS).p2.damage == [320]
