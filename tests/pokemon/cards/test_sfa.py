"""Shrouded Fable, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    NO,
    TAILS,
    WALL,
    YES,
    mon,
    refused,
    side,
    table,
)


@pytest.mark.parametrize(("defender", "damage"), [("Gengar ex", 100), (WALL, 50)])
def test_compound_eyes_adds_against_an_ability(defender, damage):
    assert attack("SFA_2", "Shocking Web", against=side(defender)).p2.damage == [damage]


def test_accelerator_flash_needs_to_have_moved_up():
    t = table(side(WALL, [mon("SFA_15", "M")], hand=["Switch"])).play("Switch")
    assert t.attack("Accelerator Flash").p2.damage == [140]
    assert t.end().attack("Accelerator Flash").p2.damage == [140 + 20]


@pytest.mark.parametrize(("pokemon", "player"), [(WALL, "p1"), (FILLER, "p2")])
def test_daydream_ends_the_turn_on_attaching_to_the_defender(pokemon, player):
    t = attack("SFA_17", "Daydream", against=side(bench=[FILLER], hand="R"))
    assert t.attach("R", pokemon).state.player == player


@pytest.mark.parametrize(("answer", "damage"), [(YES, 160), (NO, 80)])
def test_crescent_purge_adds_for_a_prize_turned_up(answer, damage):
    t = attack("SFA_21", "Crescent Purge", answer, prizes=1)
    assert (t.p2.damage, t.p1.prizes) == ([damage], 1)


def test_crescent_purge_cannot_turn_the_same_prize_twice():
    t = attack("SFA_21", "Crescent Purge", YES, prizes=1).end().attack("Crescent Purge")
    assert t.p2.damage == [160 + 80]


@pytest.mark.parametrize(("coin", "bench"), [(HEADS, []), (TAILS, ["Skitty"])])
def test_mystical_return_shuffles_in_a_benched_pokemon_on_heads(coin, bench):
    t = attack("SFA_22", "Mystical Return", coin, against=side(bench=["Skitty"]))
    assert (t.p2.bench, t.p2.discard) == (bench, [])


def test_shadowy_envoy_follows_janines_secret_art():
    t = table(side("SFA_29", hand=["Janine's Secret Art", "R"]))
    with refused("requirement-not-met", "TRN.6"):
        t.use("Crobat", "Shadowy Envoy")
    assert len(t.play("Janine's Secret Art", []).use("Crobat", "Shadowy Envoy").p1.hand) == 8


@pytest.mark.parametrize(("answer", "shuffles"), [(YES, 1), (NO, 0)])
def test_mischievous_tentacles_looks_and_may_shuffle(answer, shuffles):
    t = attack("SFA_33", "Mischievous Tentacles", answer)
    (look,) = t.events("CardsLookedAt")
    assert (look.player, len(look.cards), t.events("CardsRevealed")) == ("p1", 1, [])
    assert [each.player for each in t.events("DeckShuffled")] == ["p2"] * shuffles


def test_colluding_tentacles_needs_xerosics_machinations():
    sides = side(mon("SFA_34", "D"), hand=["SFA_64"]), side(FILLER, [WALL], hand="RRRR")
    t = table(*sides).play("Xerosic's Machinations", "R").attack("Colluding Tentacles")
    assert (t.p2.active.name, t.p2.damage) == (WALL, [120, 0])
    t = table(*sides).attack("Colluding Tentacles")
    assert (t.p2.active.name, t.p2.damage) == (FILLER, [0, 0])


@pytest.mark.parametrize(("partner", "prizes"), [("Pecharunt ex", 5), (FILLER, 4)])
def test_oh_no_you_dont_needs_pecharunt_ex(partner, prizes):
    assert hit_for_70(side(mon("SFA_37", damage=140), [partner])).p1.prizes == prizes


def test_ace_nullifier_needs_a_tool():
    own = side(hand=["Dangerous Laser"])
    with refused("cannot-be-played", "GOLD.1"):
        table(own, side(bench=[mon("SFA_40", tool="Rescue Board")])).play("Dangerous Laser")
    t = table(own, side(bench=["SFA_40"])).play("Dangerous Laser")
    assert t.p2.active.conditions == ["burned", "confused"]


def test_unnerve_stops_items_and_supporters():
    t = table(side(hand=["Dangerous Laser", "Boss's Orders"]), side("SFA_45", ["SFA_45"]))
    t.play("Dangerous Laser").play("Boss's Orders")
    assert (t.p2.active.conditions, t.events("ActiveSwitched")) == ([], [])


@pytest.mark.parametrize(("energy", "prizes"), [("Boomerang Energy", 4), ("R", 6), ("TEF_161", 6)])
def test_bring_down_the_axe_needs_a_special_energy_that_does_not_protect(energy, prizes):
    t = attack("SFA_46", "Bring Down the Axe", against=side(mon(WALL, [energy]), [FILLER]))
    assert t.p1.prizes == prizes


def test_plasma_bane_needs_colress_in_the_opponents_discard_pile():
    t = attack(mon("SFA_47", "R"), "Trifrost", against=side(discard=["Colress's Tenacity"]))
    assert (t.p2.damage, t.p1.discard) == ([110], ["R"])
    with refused("attack-cost-not-met", "ATK.2"):
        attack(mon("SFA_47", "R"), "Trifrost", discard=["Colress's Tenacity"])


def test_trifrost_discards_only_after_the_damage():
    t = attack(mon("SFA_47", [*"WWMM", "Mist Energy"]), "Trifrost", against=side("BLK_23"))
    assert (t.p2.damage, t.p1.active.energy) == ([0], [])


def test_fury_swipes_flips_three_coins():
    assert attack("SFA_49", "Fury Swipes", HEADS, TAILS, HEADS).p2.damage == [100]


def test_energy_assist_attaches_a_basic_energy_to_the_bench():
    t = attack("SFA_51", "Energy Assist", bench=[FILLER], discard=["Mist Energy", "R"])
    assert t.p1[FILLER].energy == ["R"]


def test_power_charger_attaches_a_basic_energy_to_itself():
    t = attack("SFA_53", "Power Charger", bench=[FILLER], deck=["Mist Energy", "R"])
    assert t.options == ["R"]
    assert t.answer("R").p1.active.energy == ["R", "W"]


def test_cassiopeia_must_be_the_last_card():
    t = table(side(hand=["Cassiopeia", "R"], deck="GWL"))
    with refused("requirement-not-met", "TRN.6"):
        t.play("Cassiopeia")
    t.attach("R", WALL).play("Cassiopeia", [*"GL"])
    assert (t.p1.hand, t.events("CardsRevealed")) == ([*"GL"], [])
