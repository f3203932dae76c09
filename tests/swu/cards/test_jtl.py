"""Cards of Jump to Lightspeed, with values from their text and rulings."""

import pytest

from arbitro.swu.title import TITLE
from tests.support.random_games import new_game
from tests.support.swu_evidence import about
from tests.support.swu_table import Table, card, side, table


@about("JTL_021")
@pytest.mark.parametrize("mulligan", ["yes", "no"])
def test_colossus_starts_with_five_cards_even_after_a_mulligan(mulligan):
    cards = [f"SOR_{number}" for number in range(200, 230)]
    decks = (["SOR_010", "JTL_021", *cards], ["SOR_005", "SOR_029", *cards])
    t = Table(new_game(TITLE, decks, 0), {}).pick("p1").pick(mulligan).no()
    assert (t.size("p1", "hand"), t.size("p2", "hand")) == (5, 6)


@about("JTL_041")
def test_padme_hears_annihilator_empty_her_hand_though_her_deck_loses_a_copy_too():
    t = table(
        side(hand=["Annihilator"]),
        side(leader="SEC_016", ground=["Wampa"], hand=["Wampa#2"], deck=["Wampa#3", 3]),
    )
    t.play("Annihilator").yes().pick("Wampa#3")
    assert t.titles("p2", "discard") == ["Wampa"] * 3
    assert t.yes()["Annihilator"].damage == 1


def test_the_hunting_aggressor_does_not_make_indirect_damage_out_of_none():
    gunship = card("JTL_069", upgrades=["Superheavy Ion Cannon"])
    t = table(side(space=["Hunting Aggressor", gunship]), side(space=["TIE Bomber"]))
    t.attack("JTL_069").yes()
    assert (t["TIE Bomber"].exhausted, t["TIE Bomber"].damage, t.question) == (True, 0, None)


def test_krennic_ignores_an_earlier_unit_that_gained_its_when_defeated_ability_afterwards():
    t = table(side(ground=["JTL_032"], hand=["Wampa", "Grim Valor", "JTL_162"]))
    before = t.play("Wampa").pass_().play("Grim Valor", "Wampa").pass_().spent()
    assert t.play("JTL_162").spent() - before == 3 - 1


def test_krennic_does_not_discount_a_unit_whose_abilities_galen_has_taken():
    t = table(side(ground=["JTL_032"], hand=["JTL_162"]), side(hand=["SEC_046"]), active="p2")
    assert t.play("SEC_046").name("JTL_162").play("JTL_162").spent() == 3


@pytest.mark.parametrize("dealt", [1, 2])
def test_boba_on_a_transport_may_deal_either_amount(dealt):
    t = table(side(space=["JTL_240"], hand=["JTL_189"]), side(ground=["Wampa"]))
    t.play("JTL_189", "JTL_240", mode="pilot").yes().pick(f"deal-damage:{dealt}")
    assert t.pick("Wampa")["Wampa"].damage == dealt


def test_fight_fire_with_fire_needs_a_pair_in_one_arena():
    ours = side(hand=["JTL_173"], ground=["Wampa", "Yoda"], space=["System Patrol Craft"])
    t = table(ours, side(ground=["Consular Security Force"])).play("JTL_173")
    assert t.options == {"Wampa", "Yoda"}
    assert (t.pick("Wampa")["Wampa"].damage, t["Consular Security Force"].damage) == (3, 3)

    t = table(side(hand=["JTL_173"], ground=["Wampa"]), side(space=["System Patrol Craft"]))
    assert (t.play("JTL_173").question, t["Wampa"].damage) == (None, 0)
