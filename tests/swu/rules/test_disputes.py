"""Positions that players have disputed, with the ruling that the rules give."""

import pytest

from arbitro.kernel.events import DeckShuffled
from tests.support.swu_table import card, side, table


def test_overwhelm_sends_nothing_through_a_shield():
    t = table(side(ground=["K-2SO"]), side(ground=[card("Crafty Smuggler", upgrades=["Shield"])]))
    t.attack("K-2SO", "Crafty Smuggler")
    assert (t["Crafty Smuggler"].upgrades, t["Crafty Smuggler"].damage) == ([], 0)
    assert (t["p2 base"].damage, t["K-2SO"].damage) == (0, 2)


def test_two_empty_decks_that_finish_both_bases_are_a_draw():
    t = table(side(deck=0, damage=25), side(deck=0, damage=27)).end_round()
    assert (t.state.over, t.state.winner) == (True, None)


def shielded_bib():
    hand = ["War Juggernaut", "Torpedo Barrage"]
    return table(side(hand=hand), side(ground=[card("Bib Fortuna", upgrades=["Shield"])]))


def test_a_shield_stops_damage_that_is_not_indirect():
    t = shielded_bib().play("War Juggernaut").pick("Bib Fortuna")
    assert (t["Bib Fortuna"].damage, t["Bib Fortuna"].upgrades) == (0, [])


def test_indirect_damage_passes_a_shield_by_and_cannot_exceed_remaining_hp():
    t = shielded_bib().play("Torpedo Barrage").pick("p2")
    assert t.asked == "p2"
    with t.refusing("out-of-range", "REF.4", "at most 3, not 4"):
        t.divide({"Bib Fortuna": 4, "p2 base": 1})
    t.divide({"Bib Fortuna": 2, "p2 base": 3})
    assert (t["Bib Fortuna"].damage, t["Bib Fortuna"].upgrades, t["p2 base"].damage) == (
        2,
        ["Shield"],
        3,
    )


def test_a_unit_does_not_trigger_on_the_event_that_played_it():
    t = table(side(hand=["Sneak Attack", "Bossk"]), side(ground=["Consular Security Force"]))
    t.play("Sneak Attack").pick("Bossk")
    assert (t["Bossk"].exhausted, t.question) == (False, "may-ambush")
    assert (t.no().question, t["Consular Security Force"].damage) == (None, 0)


@pytest.mark.parametrize(("first", "exhausted"), [("p2", False), ("p1", True)])
def test_a_defeated_leaders_trigger_resolves_in_the_order_that_the_active_player_picks(
    first, exhausted
):
    t = table(
        side(hand=["Mace Windu"]), side(leader=card("TWI_016"), ground=[card("TWI_016", damage=3)])
    )
    t.play("Mace Windu").yes()
    assert (t["TWI_016"].zone, t["Mace Windu"].damage, t.asked) == ("base", 3, "p1")
    assert t.pick(first).yes()["Mace Windu"].exhausted == exhausted


def test_a_search_that_does_not_say_reveal_shows_the_opponent_nothing():
    deck = ["Alliance X-Wing", "Consular Security Force", "Surprise Strike", "Wampa"]
    t = table(side(hand=["TWI_193", "Battlefield Marine"], deck=deck))
    t.play("TWI_193").pick("Battlefield Marine").pick("Alliance X-Wing")
    assert (t.titles("p1", "hand"), t.titles("p1", "deck")[0]) == (["Alliance X-Wing"], "Wampa")
    assert [event.count for event in t.events(DeckShuffled)] == [2]
    assert t.seen_by("p2") == {"TWI_193", "SOR_095"}


def test_a_unique_pilot_on_a_stolen_ship_still_counts_for_its_own_controller():
    t = table(
        side(hand=["Change of Heart"]),
        side(space=[card("JTL_249", upgrades=["JTL_203"])], hand=["JTL_203#2"]),
    )
    t.play("Change of Heart").play("JTL_203#2")
    assert (t.asked, t.question, t.options) == ("p2", "defeat-duplicate", {"JTL_203", "JTL_203#2"})


def test_unless_cannot_be_met_with_an_empty_hand():
    hand = ["Death Star Stormtrooper", "Death Star Stormtrooper#2"]
    t = table(side(ground=["Syril Karn"], hand=hand), side(ground=["Battlefield Marine"]))
    t.attack("Syril Karn").pick(*hand).pick("Battlefield Marine")
    assert (t["Battlefield Marine"].damage, t["p2 base"].damage) == (2, 2)
