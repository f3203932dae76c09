"""Destined Rivals, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    NO,
    TAILS,
    WALL,
    YES,
    armed,
    mon,
    refused,
    side,
    table,
)

ROCKET = "Team Rocket's Energy"


@pytest.mark.parametrize(
    ("attacker", "name", "own", "against", "damage"),
    [
        ("DRI_28", "Punishing Fang", {}, side("PFL_56"), 200),
        ("DRI_28", "Punishing Fang", {}, side(), 100),
        ("DRI_34", "Buddy Blast", {"discard": ["DRI_165", "DRI_165", "Potion"]}, side(), 160),
        (mon("DRI_51", ["W", ROCKET]), "Dark Frost", {}, side(), 120),
        ("DRI_51", "Dark Frost", {}, side(), 60),
        (mon("DRI_60", "WWWGG"), "Frozen Wood", {}, side(), 240),
        (mon("DRI_60", "WWWG"), "Frozen Wood", {}, side(), 120),
        (mon("DRI_70", ["L", ROCKET]), "Wicked Thunder", {}, side(), 120),
        ("DRI_70", "Wicked Thunder", {}, side(), 60),
        ("DRI_100", "Harmonious Spirit Palm", {}, side(mon(WALL, "R")), 170),
        ("DRI_100", "Harmonious Spirit Palm", {}, side(mon(WALL, "RR")), 50),
        ("DRI_116", "Love Impact", {"bench": ["DRI_119"]}, side(), 180),
        ("DRI_116", "Love Impact", {}, side(bench=["DRI_119"]), 60),
        (
            "DRI_124",
            "Hazardous Venom",
            {},
            side(mon(WALL, conditions=["confused", "poisoned"])),
            210,
        ),
        ("DRI_126", "Explode Together Now", {"bench": [FILLER]}, side(bench=["DRI_125"]), 80),
    ],
)
def test_damage_that_is_counted(attacker, name, own, against, damage):
    assert attack(attacker, name, against=against, **own).p2.active.damage == damage


def test_flower_curtain_covers_benched_pokemon_without_a_rule_box():
    t = attack("JTG_114", "Wide Blast", against=side("DRI_10", [FILLER, "JTG_121"]))
    assert t.p2.damage == [0, 0, 50]


@pytest.mark.parametrize(("hand", "choice", "damage"), [("GGR", "GG", 130), ("GR", "", 0)])
def test_petal_blade_dance_takes_two_grass_energy_or_none(hand, choice, damage):
    t = attack("DRI_14", "Petal Blade Dance", [*choice], hand=hand)
    assert (t.p2.damage, t.p1.discard) == ([damage], [*choice])


@pytest.mark.parametrize(("held", "paid", "prizes"), [(6, 6, 4), (5, 0, 6)])
def test_hydra_breath_takes_six_grass_energy_or_none(held, paid, prizes):
    t = attack("DRI_18", "Hydra Breath", ["G"] * paid, hand="G" * held)
    assert (t.p1.prizes, len(t.p1.discard)) == (prizes, paid)


def test_aroma_shot_cures_the_attacker():
    t = attack(armed("DRI_23", "Aroma Shot", conditions=["poisoned"]), "Aroma Shot")
    assert (t.p1.active.conditions, t.p1.damage) == ([], [0])


@pytest.mark.parametrize(("energy", "discard"), [(["R", "R", ROCKET], [WALL, "G"]), ("RRRR", [])])
def test_evil_incineration_discards_without_a_prize(energy, discard):
    t = attack(mon("DRI_31", energy), "Evil Incineration", against=side(mon(WALL, "G"), [FILLER]))
    assert (t.p2.discard, t.p1.active.energy.count(ROCKET), t.p1.prizes) == (discard, 0, 6)


def test_so_submerged_works_only_on_the_bench():
    t = attack(WALL, "Phantom Dive", against=side("DRI_48", ["DRI_48"]))
    assert (t.p1.prizes, t.p2.damage) == (5, [0])


def test_repelling_veil_covers_only_basic_pokemon_of_team_rocket():
    against = side("DRI_51", ["DRI_113", FILLER])
    t = attack(mon("PBL_6", "G"), "Matcha Spin", against=against, discard=["PBL_5"] * 6)
    assert t.p2.damage == [0, 40, 40]


def test_crescendo_wave_counts_what_it_attaches():
    t = attack("DRI_56", "Crescendo Wave", ["W", "W"], hand="WWWR")
    assert (t.p2.damage, t.p1.hand) == ([90], ["R", "W"])


@pytest.mark.parametrize(("card", "answers"), [("Boss's Orders", []), ("Pokémon Catcher", [HEADS])])
def test_snow_camouflage_stops_items_and_supporters(card, answers):
    t = table(side(hand=[card]), side(bench=["DRI_65"]))
    assert t.play(card, *answers).p2.active.name == WALL


def test_darkest_impulse_hurts_an_evolution_once():
    t = table(side("Shelmet", hand=["Accelgor"]), side("DRI_74", ["DRI_74"]))
    assert t.evolve("Shelmet", "Accelgor").p1.damage == [40]


def test_thunder_raid_reaches_only_a_benched_pokemon_ex():
    t = attack("DRI_78", "Thunder Raid", against=side(bench=[FILLER, "PBL_16"]))
    assert (t.p2.damage, t.p1.active.energy) == ([0, 0, 210], [])


def test_rocket_brain_moves_counters_one_at_a_time():
    t = table(side(mon("DRI_89", damage=30), [FILLER]))
    for _ in range(2):
        t.use("Team Rocket's Orbeetle", "Rocket Brain")
    assert t.p1.damage == [10, 20]


def test_regi_charge_attaches_two_from_the_discard_pile():
    t = attack("DRI_101", "Regi Charge", discard="FFFR")
    assert (t.options, t.bounds) == (["F", "F", "F"], (0, 2))
    assert t.answer(["F", "F"]).p1.active.energy == ["F", "F", "W"]


def test_potent_glare_spares_team_rocket_and_pokemon_without_an_ability():
    t = table(side(hand=["DRI_10", "DRI_51", FILLER]), side("DRI_113"))
    assert len(t.bench("Team Rocket's Articuno").bench(FILLER).p1.bench) == 2
    with refused("cannot-be-played", "GOLD.1"):
        t.bench("Shaymin")


def test_dark_awakening_evolves_two_darkness_pokemon():
    first, second, third = (f"Team Rocket's Nido{end}" for end in ("ran♀", "rina", "queen"))
    t = attack("DRI_115", "Dark Awakening", bench=[first, FILLER], deck=[second, third])
    assert t.options == [first, second]
    t.answer([second, first], third, second)
    assert (t.p1.active.name, sorted(t.p1.bench)) == (third, [FILLER, second])


def test_gooped_up_confuses_and_traps():
    t = attack("DRI_124", "Gooped Up", against=side(mon(WALL, "W"), [FILLER]))
    assert t.p2.active.conditions == ["confused"]
    with refused("retreat-forbidden", "RET.3"):
        t.retreat(FILLER)


def test_iron_shake_up_moves_only_metal_energy():
    t = attack(mon("DRI_140", "MR"), "Iron Shake-Up", ["M", "M"], bench=[mon(FILLER, "M")])
    assert (t.p1.active.energy, t.p1[FILLER].energy, t.asked) == (["M", "R"], ["M"], None)
    t = attack(mon("DRI_140", "MR"), "Iron Shake-Up", "M", bench=[FILLER])
    assert (t.p1.active.energy, t.p1[FILLER].energy) == (["R"], ["M"])


@pytest.mark.parametrize(("coin", "prizes"), [(TAILS, 5), (HEADS, 6)])
def test_reckless_abandon_backfires_on_two_tails(coin, prizes):
    assert attack("DRI_148", "Reckless Abandon", TAILS, coin).p2.prizes == prizes


def test_greedy_order_takes_back_two_sandwiches():
    sandwiches = ["Arven's Sandwich"] * 2
    t = table(side("DRI_158", hand=["DRI_159"], discard=["DRI_161", *sandwiches]))
    assert t.evolve("Arven's Skwovet", "Arven's Greedent", YES).bounds == (1, 2)
    assert t.answer(sandwiches).p1.hand == sandwiches


@pytest.mark.parametrize(("answer", "active"), [(YES, FILLER), (NO, WALL)])
def test_push_down_may_switch_out_the_defender(answer, active):
    t = attack("DRI_160", "Push Down", answer, against=side(bench=[FILLER]))
    assert (t.p2.active.name, t.p2[WALL].damage) == (active, 20)
