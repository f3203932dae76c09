"""The Scarlet & Violet promos, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack
from tests.support.pokemon_table import FILLER, HEADS, NO, TAILS, WALL, YES, mon, side, table


def test_paradise_resort_helps_each_players_psyduck():
    t = table(side("Psyduck ASC_39", [WALL], stadium="Paradise Resort"), side("Psyduck ASC_39"))
    assert [each.retreat_cost for each in (t.p1.active, t.p2.active, t.p1[WALL])] == [0, 0, 1]


@pytest.mark.parametrize(("coin", "drawn"), [(HEADS, 4), (TAILS, 2)])
def test_picnicker_draws_by_the_coin(coin, drawn):
    assert len(table(side(hand=["Picnicker"])).play("Picnicker", coin).p1.hand) == drawn


def test_scoop_water_shuffles_in_up_to_three():
    t = attack("SVP_155", "Scoop Water", deck=[], discard="WWWWR")
    assert (t.options, t.bounds, t.answer([*"WWW"]).p1.deck) == ([*"WWWW"], (0, 3), [*"WWW"])


def test_drenched_headbutt_counts_the_energy_cards_among_three():
    t = attack("SVP_156", "Drenched Headbutt", deck=["R", FILLER, "Mist Energy", "G"])
    assert (t.p2.damage, t.p1.deck) == ([160], ["G"])


def test_crackling_charge_attaches_up_to_the_heads():
    t = attack("SVP_158", "Crackling Charge", HEADS, TAILS, HEADS, bench=[FILLER], discard="LLLR")
    assert (t.options, t.bounds) == ([*"LLL"], (0, 2))
    assert t.answer([*"LL"]).p1[FILLER].energy == [*"LL"]


@pytest.mark.parametrize(("answer", "active"), [(YES, FILLER), (NO, WALL)])
def test_winding_waves_may_force_a_switch(answer, active):
    t = attack("SVP_178", "Winding Waves", answer, against=side(bench=[FILLER]))
    assert (t.p2.active.name, t.p2[WALL].damage) == (active, 80)


def test_metal_blast_counts_metal_energy():
    assert attack(mon("SVP_180", "MMW"), "Metal Blast").p2.damage == [140]


def test_steel_armament_attaches_a_metal_energy_to_itself():
    t = attack("SVP_198", "Steel Armament", bench=[FILLER], deck="RM")
    assert (t.options, t.answer("M").p1.active.energy) == (["M"], ["M", "W"])


def test_pluck_off_finds_three_grass_energy():
    t = attack("SVP_199", "Pluck Off", deck="GGRGG")
    assert (t.options, t.bounds, t.answer([*"GGG"]).p1.hand) == ([*"GGGG"], (0, 3), [*"GGG"])
