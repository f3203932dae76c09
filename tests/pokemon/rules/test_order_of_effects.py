"""What is still in place at each step of a text (ATK.3, FX.4, TRN.7)."""

import pytest

from tests.support.pokemon_table import FILLER, WALL, YES, armed, mon, refused, side, table

VOLTAIC, MIST, SPIKY = "PBL_84", "Mist Energy", "Spiky Energy"


def test_energy_discarded_for_damage_still_gives_its_bonus():
    t = table(side(mon("WHT_34", ["L", VOLTAIC])), side(WALL)).attack("Discharge")
    assert (t.p2.damage, t.p1.active.energy, len(t.p1.discard)) == ([2 * 50 + 20], [], 2)


def test_energy_taken_back_for_damage_is_still_attached_when_it_is_done():
    t = table(side(mon("SSP_11", ["G", "G", MIST])), side("Carracosta BLK_23"))
    t.attack("Jungle Whip", YES)
    assert (t.p2.damage, t.p1.active.energy, MIST in t.p1.hand) == ([0], [], True)


def test_energy_moved_towards_a_protected_pokemon_is_discarded():
    t = table(side(armed("BLK_40", "Slight Shift")), side(mon(WALL, "R"), [mon(FILLER, [MIST])]))
    t.attack("Slight Shift", "R")
    assert (t.p2.active.energy, t.p2[FILLER].energy, t.p2.discard) == ([], [MIST], ["R"])


@pytest.mark.parametrize(("discarded", "counters"), [(SPIKY, 0), ("Boomerang Energy", 20)])
def test_a_when_damaged_text_that_the_attack_discards_does_not_resolve(discarded, counters):
    t = table(side(mon("BLK_66", "M")), side(mon(WALL, [SPIKY, "Boomerang Energy"])))
    t.attack("Righteous Edge", discarded)
    assert (t.p1.damage, t.p2.discard) == ([counters], [discarded])


def test_a_cost_that_fills_an_empty_deck_allows_the_draw():
    t = table(side("SSP_52", hand=["R"], deck=[])).use("Quaquaval", "Up-Tempo", "R")
    assert (t.p1.hand, len(t.events("CardDrawn"))) == (["R"], 1)


def test_drawing_up_to_five_needs_room_once_the_cost_is_paid():
    t = table(side("SSP_52", hand=[*"RRRRR"], deck=["G"])).use("Quaquaval", "Up-Tempo", "R")
    assert sorted(t.p1.hand) == [*"GRRRR"]
    with refused("no-effect", "TRN.7"):
        table(side("SSP_52", hand=[*"RRRRRR"])).use("Quaquaval", "Up-Tempo")


def test_energy_shuffled_away_for_bench_damage_is_still_attached_when_it_is_done():
    t = table(side(mon("TWM_64", ["W", "W", MIST])), side(WALL, ["Carracosta BLK_23"]))
    t.attack("Torrential Pump", YES)
    assert (t.p2.damage, t.p1.active.energy) == ([100, 0], [])
