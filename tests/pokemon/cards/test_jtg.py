"""Journey Together, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack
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


@pytest.mark.parametrize(
    ("card", "name", "own", "against", "damage"),
    [
        ("JTG_27", "Back Draft", {"discard": "R"}, side(discard=[*"GW", "Mist Energy"]), 60),
        ("JTG_73", "Shadowy Knot", {}, side("PBL_16"), 200),
        ("JTG_79", "Rumbling March", {"bench": [WALL, WALL, "JTG_41"]}, side(), 260),
        ("JTG_138", "Fickle Spitting", {}, side(prizes=5), 0),
        ("JTG_138", "Fickle Spitting", {}, side(prizes=4), 120),
        ("JTG_138", "Fickle Spitting", {}, side(prizes=3), 120),
        ("JTG_138", "Fickle Spitting", {}, side(prizes=2), 0),
    ],
)
def test_damage_that_is_counted(card, name, own, against, damage):
    assert attack(card, name, against=against, **own).p2.damage == [damage]


def test_aqua_wash_may_return_an_energy():
    against = side(mon(WALL, "R"))
    assert attack("JTG_34", "Aqua Wash", YES, against=against).p2.hand == [FILLER, "R"]
    assert attack("JTG_34", "Aqua Wash", NO, against=against).p2.active.energy == ["R"]


def test_vibrant_dance_does_not_stack():
    t = table(side(FILLER, ["JTG_37", "JTG_37"]))
    assert (t.p1.active.hp, t.p1["Ludicolo"].hp, t.p2.active.hp) == (110, 180, 320)


@pytest.mark.parametrize(
    ("hand", "answers", "damage", "discard"),
    [("RG", [YES], 240, ["G", "R"]), ("RG", [NO], 120, []), ("", [], 120, [])],
)
def test_purging_strike_needs_a_card_discarded(hand, answers, damage, discard):
    t = attack("JTG_43", "Purging Strike", *answers, hand=hand)
    assert (t.p2.damage, t.p1.discard) == ([damage], discard)


def test_fairy_zone_makes_dragons_weak_to_psychic():
    assert attack("JTG_56", "Full Moon Rondo").p2.damage == [40]
    assert attack("JTG_56", "Full Moon Rondo", against=side(FILLER)).p2.damage == [20]


def test_mimic_copies_the_size_of_the_opponents_hand():
    t = attack("JTG_58", "Mimic", hand="R", against=side(hand="GGG"))
    assert (len(t.p1.hand), len(t.p1.deck)) == (3, 8)


def test_mischievous_hands_reaches_a_benched_tera_pokemon():
    against = side(FILLER, [WALL, "Skitty"])
    t = attack("JTG_69", "Mischievous Hands", [WALL, "Skitty"], against=against)
    assert t.p2.damage == [0, 30, 30]


def test_confectionary_gift_heals_one_pokemon():
    t = table(side(mon("JTG_75", damage=50), [mon(WALL, damage=50)]))
    assert t.use("Alcremie ex", "Confectionary Gift", WALL).p1.damage == [50, 20]


def test_secret_forest_path_works_only_from_the_bench():
    assert table(side("Snorlax", ["JTG_89"])).p1.active.retreat_cost == 2
    assert table(side("JTG_89")).p1.active.retreat_cost == 2


def test_crazy_blast_follows_pervasive_gas():
    t = attack(mon("JTG_92", "DD"), "Pervasive Gas").end().attack("Crazy Blast")
    assert t.p2.damage == [30 + 170]
    assert t.end().attack("Crazy Blast").p2.damage == [200 + 50]


def test_dragons_fury_attaches_fire_energy_to_a_dragon():
    t = attack("JTG_115", "Dragon's Fury", bench=[WALL, FILLER], discard="GR")
    assert t.options == [WALL, "Druddigon"]
    assert t.answer(WALL).p1[WALL].energy == ["R"]


def test_tuning_echo_needs_hands_of_one_size():
    howl = "Frightening Howl"
    assert attack(mon("JTG_128"), howl, hand="R", against=side(hand="G")).p2.damage == [110]
    with refused("attack-cost-not-met", "ATK.2"):
        attack(mon("JTG_128"), howl, hand="R")


def test_slumbering_smack_puts_both_to_sleep_and_hits_harder_next():
    t = attack("JTG_129", "Slumbering Smack")
    assert t.p1.active.conditions == t.p2.active.conditions == ["asleep"]
    assert t.answer(HEADS, HEADS).end().attack("Slumbering Smack").p2.damage == [30 + 130]


def test_aromatic_stomps_stops_attacks_on_heads():
    against = side(mon(WALL, "W"))
    t = attack("JTG_140", "Aromatic Stomps", TAILS, against=against)
    assert t.attack("Jet Headbutt").p1.damage == [70]
    with refused("attack-forbidden", "ATK.1"):
        attack("JTG_140", "Aromatic Stomps", HEADS, against=against).attack("Jet Headbutt")
