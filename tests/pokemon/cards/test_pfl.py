"""Phantasmal Flames, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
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


@pytest.mark.parametrize(
    ("card", "name", "bench", "damage"),
    [
        ("PFL_48", "Raging Charge", [mon("DRI_152", damage=10), mon("PFL_48", damage=30)], 80),
        ("PFL_48", "Raging Charge", [mon(WALL, damage=10)], 0),
        ("PFL_59", "Cocky Claw", ["PFL_66"], 90),
        ("PFL_59", "Cocky Claw", [WALL, "PFL_58"], 20),
        ("PFL_62", "Pitch-Black Fangs", ["PFL_61"], 240),
        ("PFL_62", "Pitch-Black Fangs", ["PFL_13", "PFL_66"], 120),
    ],
)
def test_damage_that_depends_on_the_bench(card, name, bench, damage):
    assert attack(card, name, bench=bench).p2.damage == [damage]


def test_juggernaut_horn_returns_only_the_last_turns_damage():
    t = hit_for_70(side(armed("PFL_4", "Juggernaut Horn", damage=50))).attack("Juggernaut Horn")
    assert t.p1.damage == [170]
    assert t.end().attack("Juggernaut Horn").p1.damage == [170 + 100]


def test_excited_turbo_needs_a_fire_mega_evolution():
    t = table(side("PFL_13", ["PFL_18", FILLER], hand="RR"))
    for _ in range(2):
        t.use("Oricorio ex", "Excited Turbo", "R")
    assert t.p1["Oricorio ex"].energy == ["R", "R"]
    with refused("requirement-not-met", "TRN.6"):
        table(side("PFL_61", ["PFL_18"], hand="R")).use("Oricorio ex", "Excited Turbo")


def test_thick_fat_softens_water_but_not_dragon():
    assert attack("PBL_19", "Hyper Voice", against=side("PFL_22")).p2.damage == [10]
    assert hit_for_70(side("PFL_22")).p2.damage == [70]


@pytest.mark.parametrize(("answer", "own", "conditions"), [(YES, 60, ["paralyzed"]), (NO, 0, [])])
def test_voltaic_fist_may_paralyze_at_a_price(answer, own, conditions):
    t = attack("PFL_34", "Voltaic Fist", answer)
    assert (t.p1.damage, t.p2.damage, t.p2.active.conditions) == ([own], [130], conditions)


def test_soothing_melody_heals_a_benched_psychic_pokemon():
    bench = [mon("PFL_41", damage=150), mon(WALL, damage=150)]
    assert attack("PFL_40", "Soothing Melody", bench=bench).p1.damage == [0, 30, 150]


def test_sneaky_placement_places_one_counter():
    t = attack("PFL_46", "Sneaky Placement", WALL, against=side(FILLER, [WALL]))
    assert t.p2.damage == [0, 10]


def test_prison_panic_confuses_as_it_evolves():
    t = table(side("PFL_46", hand=["PFL_47"])).evolve("Bramblin", "Brambleghast", YES)
    assert t.p2.active.conditions == ["confused"]


def test_shadowy_concealment_saves_one_prize_from_a_pokemon_ex():
    against = side(mon("PFL_61", damage=300), ["PFL_56", "PFL_56"])
    assert hit_for_70(against).p1.prizes == 4
    assert attack(FILLER, "Rollout", against=against).p1.prizes == 3


def test_power_rush_rests_only_on_tails():
    t = attack("PFL_69", "Power Rush", HEADS).end().attack("Power Rush", TAILS)
    with refused("attack-forbidden", "ATK.1"):
        t.end().attack("Shatter")


def test_emperors_stance_stops_effects_but_not_damage():
    t = attack("PFL_49", "Poison Jab", against=side("PFL_70"))
    assert (t.p2.damage, t.p2.active.conditions) == ([10], [])


def test_astonish_shuffles_in_a_random_card():
    t = attack("PFL_78", "Astonish", against=side(hand="R"))
    assert (t.p2.hand, "R" in t.p2.deck, len(t.events("CardsRevealed"))) == ([FILLER], True, 1)


def test_energizing_sketch_attaches_one_for_each_heads():
    t = attack("PFL_80", "Energizing Sketch", HEADS, TAILS, HEADS, bench=[FILLER], discard="RGW")
    assert (t.bounds, t.answer(["G", "R"]).p1[FILLER].energy) == ((0, 2), ["G", "R"])


def test_excited_dash_needs_a_mega_evolution():
    t = table(side("PFL_84", ["PFL_82"])).use("Linoone", "Excited Dash")
    assert t.p1.active.name == "Linoone"
    with refused("requirement-not-met", "TRN.6"):
        table(side(bench=["PFL_82"])).use("Linoone", "Excited Dash")
