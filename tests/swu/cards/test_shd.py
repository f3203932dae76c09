"""Cards of Shadows of the Galaxy, with values from their text and rulings."""

import pytest

from arbitro.kernel.intents import Choose
from tests.support.swu_evidence import about
from tests.support.swu_table import card, side, table


@about("SHD_045")
def test_rose_trades_a_friendly_shield_for_two_experience():
    t = table(
        side(ground=["Rose Tico", card("Wampa", upgrades=["Shield"])]),
        side(ground=[card("Yoda", upgrades=["Shield"])]),
    )
    t.attack("Rose Tico").yes()
    assert (t["Wampa"].upgrades, t["Yoda"].upgrades) == (["Experience"] * 2, ["Shield"])


def test_the_landspeeder_changes_sides_and_comes_home_as_a_bounty():
    t = table(side(hand=["Stolen Landspeeder"], ground=["Wampa"]))
    assert t.play("Stolen Landspeeder")["Stolen Landspeeder"].controller == "p2"
    speeder = t.pass_().attack("Wampa", "Stolen Landspeeder").yes()["Stolen Landspeeder"]
    assert (speeder.zone, speeder.controller, speeder.upgrades) == ("ground", "p1", ["Experience"])


@about("SHD_182")
@pytest.mark.parametrize(("target", "cost"), [("Battlefield Marine", 3), ("p2 base", 5)])
def test_bravado_costs_two_less_once_you_have_defeated_an_enemy_unit(target, cost):
    t = table(side(hand=["Bravado"], ground=["AT-ST"]), side(ground=["Battlefield Marine"]))
    t.attack("AT-ST", target).pass_().play("Bravado")
    if t.question:
        t.pick("AT-ST")
    assert (t.spent(), t["AT-ST"].exhausted) == (cost, False)


@about("SHD_241")
def test_kragan_shields_a_unit_in_the_arena_from_which_his_base_is_attacked():
    t = table(side(space=["Alliance X-Wing"]), side(ground=["Kragan Gorr"], space=["Avenger"]))
    t.attack("Alliance X-Wing")
    assert (t["Avenger"].upgrades, t["Kragan Gorr"].upgrades) == (["Shield"], [])


PHANTOM = "Lurking TIE Phantom"


def test_the_phantom_takes_no_damage_that_an_enemy_event_has_its_ally_deal():
    t = table(side(hand=["Caught in the Crossfire"]), side(space=[PHANTOM, "Alliance X-Wing"]))
    t.play("Caught in the Crossfire").pick(PHANTOM)
    assert (t[PHANTOM].zone, t[PHANTOM].damage, t["Alliance X-Wing"].damage) == ("space", 0, 2)


@pytest.mark.parametrize(("holder", "damage"), [("p1", 1), ("p2", 0)])
def test_the_phantom_goes_by_whose_card_it_is_and_not_by_who_deals_the_damage(holder, damage):
    space = {"p1": [], "p2": [], holder: [PHANTOM]}
    t = table(side(ground=["Wartime Pirate"], space=space["p1"]), side(space=space["p2"]))
    assert t.attack("Wartime Pirate").pick(PHANTOM)[PHANTOM].damage == damage


def test_the_phantom_outlasts_an_enemy_event_for_which_its_own_player_picks_it():
    t = table(side(hand=["Power of the Dark Side"]), side(space=[PHANTOM], ground=["Wampa"]))
    assert t.play("Power of the Dark Side").pick(PHANTOM)[PHANTOM].zone == "space"


def test_krrsantan_deals_the_damage_that_he_had_when_he_fell():
    t = table(
        side(hand=["Treacherous Minefield"], ground=[card("Krrsantan", damage=5)]),
        side(ground=[card("AT-ST", upgrades=["Experience"])]),
    )
    t.play("Treacherous Minefield").pick("ground").pass_().attack("Krrsantan")
    mine = next(option for option in t.decision.options if option.key.startswith("deal-damage:2"))
    assert t.send(Choose((mine.pick(),))).yes()["AT-ST"].damage == 5 + 2


def test_the_arquitens_takes_a_defender_that_falls_before_combat_damage():
    t = table(
        side(space=[card("Arquitens Assault Cruiser", upgrades=["Twin Laser Turret"])]),
        side(space=["TIE/ln Fighter"]),
    )
    t.attack("Arquitens Assault Cruiser", "TIE/ln Fighter").pick("TIE/ln Fighter")
    assert (t["TIE/ln Fighter"].zone, t["TIE/ln Fighter"].controller) == ("resources", "p1")


def test_bo_katan_counts_her_attack_from_before_she_left_play_as_another_units():
    t = table(side(leader="SHD_012"), side(ground=["Wampa"], hand=["SHD_079"]))
    assert t.deploy().pick().pass_().attack("SHD_012").no().question is None
    t.play("SHD_079").pick("SHD_012")
    t.game.state.leaders["p1"].epic_used = False
    assert t.deploy().pick().pass_().attack("SHD_012").no().yes().pick("Wampa")["Wampa"].damage == 1
