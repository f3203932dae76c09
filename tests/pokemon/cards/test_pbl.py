"""Pitch Black, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    TAILS,
    WALL,
    YES,
    armed,
    mon,
    refused,
    side,
    table,
)

SNEAK = "Poltchageist PBL_5"
SHADOWY = "Shadowy Darkness Energy"


@pytest.mark.parametrize(
    ("card", "name", "own", "against", "damage"),
    [
        ("PBL_6", "Matcha Spin", {"discard": [SNEAK] * 6}, side(bench=[WALL]), [40, 40]),
        ("PBL_6", "Matcha Spin", {"discard": [SNEAK] * 5 + ["TWM_20"]}, side(), [0]),
        ("PBL_17", "Fossil Beatdown", {"bench": ["PBL_72", "PBL_73", FILLER]}, side(), [70]),
        ("PBL_22", "Knuckle Justice", {}, side(prizes=1), [280]),
        ("PBL_22", "Knuckle Justice", {"prizes": 1}, side(prizes=2), [80]),
        ("PBL_30", "All Out", {}, side(), [210]),
        ("PBL_30", "All Out", {"hand": "R"}, side(), [50]),
        ("PBL_39", "Vengeful Anchor", {"discard": [SNEAK] * 4}, side(), [170]),
        ("PBL_39", "Vengeful Anchor", {"discard": [SNEAK] * 3}, side(), [30]),
        ("PBL_41", "Ghostly Blow", {}, side(bench=[WALL]), [100, 50]),
        ("PBL_56", "Shadowy Whip", {"bench": [mon(FILLER, [SHADOWY])]}, side(), [170]),
        ("PBL_56", "Shadowy Whip", {"bench": [mon(FILLER, "D")]}, side(), [100]),
    ],
)
def test_damage_and_counters_that_are_counted(card, name, own, against, damage):
    assert attack(card, name, against=against, **own).p2.damage == damage


@pytest.mark.parametrize("card", ["PBL_5", "PBL_6", "PBL_33", "PBL_34"])
def test_hide_n_sneak_stops_effects_but_not_damage(card):
    t = table(side("JTG_31"), side(card)).use("Volcanion ex", "Scalding Steam")
    assert t.p2.active.conditions == []
    t = attack("DRI_147", "Dangerous Incisors", against=side(card))
    assert (t.p2.damage, t.p2.active.conditions) == ([10], [])


def test_lava_wall_stops_only_a_burned_attacker():
    t = attack("PBL_7", "Lava Wall", TAILS, against=side(mon(WALL, "W", conditions=["burned"])))
    assert t.attack("Jet Headbutt").p1.damage == [0]
    t = attack("PBL_7", "Lava Wall", against=side(mon(WALL, "W")))
    assert t.attack("Jet Headbutt").p1.damage == [70]


def test_bug_out_keeps_the_pokemon_among_the_bottom_seven():
    t = attack("PBL_9", "Bug Out", deck=["PBL_9", "L", *["PBL_9"] * 2, "PBL_10", *"RRGG"])
    assert (t.p2.damage, t.p1.discard) == ([100], ["G", "G", "R", "R"])
    assert sorted(t.p1.deck) == ["Centiskorch", "L", *["Sizzlipede"] * 3]
    assert attack("PBL_9", "Bug Out", deck=[]).p2.damage == [0]


def test_enriching_melody_heals_one_pokemon_fully():
    t = table(side("PBL_19", [mon(WALL, damage=300)], hand=["PBL_20"]))
    assert t.evolve("Brionne", "Primarina", YES).p1.damage == [0, 0]


def test_photon_cord_saves_two_lightning_energy():
    t = hit_for_70(side(mon("PBL_28", "LLLR", damage=50), [FILLER]), ["L", "L"])
    assert (t.p2.active.energy, t.p2.discard) == (["L", "L"], ["L", "Miraidon", "R"])


def test_all_you_can_yeet_discards_any_number():
    t = attack("PBL_29", "All-You-Can-Yeet", hand="RGW")
    assert (t.bounds, t.answer(["R", "W"]).p1.hand) == ((0, 3), ["G"])


@pytest.mark.parametrize(("sneaks", "damage"), [(13, [120, 40]), (12, [30, 10])])
def test_spiritual_end_quadruples_counters(sneaks, damage):
    against = side(mon(WALL, damage=30), [mon(FILLER, damage=10)])
    t = attack("PBL_35", "Spiritual End", discard=[SNEAK] * sneaks, against=against)
    assert t.p2.damage == damage


@pytest.mark.parametrize(("coin", "discard"), [(HEADS, ["R"]), (TAILS, [])])
def test_destructive_headbutting_discards_on_heads(coin, discard):
    t = table(side("PBL_45"), side(mon(WALL, "R")))
    assert t.use("Rampardos ex", "Destructive Headbutting", coin).p2.discard == discard


def test_skill_thief_needs_an_empty_hand():
    against = side(bench=[FILLER])
    assert attack("PBL_54", "Skill Thief", "Rollout", against=against).p2.damage == [60, 0]
    t = attack("PBL_54", "Skill Thief", hand="R", against=against)
    assert (t.p2.damage, t.asked) == ([0, 0], None)


def test_steel_cutter_discards_up_to_two_metal_energy():
    t = attack("PBL_60", "Steel Cutter", hand="MMMR")
    assert (t.options, t.bounds) == (["M"] * 3, (0, 2))
    assert t.answer(["M", "M"]).p2.damage == [80]


@pytest.mark.parametrize(
    ("energy", "against", "damage"),
    [
        ("WW", side(bench=["PBL_62"]), 0),
        ("WWW", side(bench=["PBL_62"]), 70),
        ("W", side("PBL_62"), 70),
    ],
)
def test_ancient_bulwark_stops_attackers_with_little_energy(energy, against, damage):
    assert attack(mon(WALL, energy), "Jet Headbutt", against=against).p2.active.damage == damage


def test_ancient_bulwark_counts_the_energy_that_an_attack_goes_on_to_discard():
    t = attack("ASC_22", "Explosion Y", WALL, against=side(bench=["PBL_62"]))
    assert t.p2.damage == [280, 0]


@pytest.mark.parametrize(
    ("attacker", "name", "damage"), [("PBL_16", "Surf", 20), ("MEG_100", "Strafe", 40)]
)
def test_metal_block_softens_only_evolutions(attacker, name, damage):
    t = attack("PBL_64", "Metal Block", against=side(armed(attacker, name)))
    assert t.attack(name).p1.damage == [damage]


def test_call_a_buddy_needs_an_empty_hand():
    t = table(side("PBL_70", deck=["Potion", "Cheren"])).use("Silvally", "Call a Buddy")
    assert t.options == t.answer("Cheren").p1.hand == ["Cheren"]
    with refused("requirement-not-met", "TRN.6"):
        table(side("PBL_70", hand="R")).use("Silvally", "Call a Buddy")
