"""Stellar Crown, with values from the cards' text."""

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
    ("attacker", "name", "bench", "defender", "damage"),
    [
        ("SCR_6", "Miasma Wind", [], mon(WALL, conditions=["confused"]), 100),
        ("SCR_6", "Miasma Wind", [], mon(WALL, conditions=["confused", "poisoned"]), 200 + 10),
        ("SCR_6", "Miasma Wind", [], WALL, 0),
        (mon("SCR_7", "GWW", damage=50), "Loom Over", [], WALL, 80),
        ("SCR_73", "Bone Vengeance", [mon("SCR_72", damage=10)], WALL, 180),
        ("SCR_73", "Bone Vengeance", ["SCR_72", mon(FILLER, damage=10)], WALL, 60),
        ("SCR_80", "Yoga Kick", [], "Snorlax ex PRE_76", 190),
        ("SCR_80", "Yoga Kick", [], "Flamigo ex SSP_160", 190),
        (mon("SCR_92", "DD"), "Devouring Mouth", [], mon(WALL, "R"), 170),
        (mon("SCR_92", "DD"), "Devouring Mouth", [], mon(WALL, ["Neo Upper Energy"]), 10),
        ("SCR_123", "Aero Chase", [], "Koraidon ex TEF_120", 220),
        ("SCR_123", "Aero Chase", [], WALL, 110),
    ],
)
def test_damage_that_depends_on_the_table(attacker, name, bench, defender, damage):
    assert attack(attacker, name, bench=bench, against=side(defender)).p2.damage == [damage]


def test_glittering_star_pattern_looks_at_the_hp_left():
    t = table(
        side("Ledyba", hand=["SCR_3"]),
        side(bench=[mon("KSS_26", damage=20), mon("TEF_120", damage=140)]),
    )
    assert t.evolve("Ledyba", "Ledian", YES).p2.active.name == "Koraidon ex"


@pytest.mark.parametrize(("coin", "conditions"), [(HEADS, ["burned"]), (TAILS, [])])
def test_selective_slime_inflicts_the_chosen_condition_on_heads(coin, conditions):
    t = table(side("SCR_6")).use("Cradily", "Selective Slime", coin, *conditions)
    assert t.p2.active.conditions == conditions


def test_reaping_dash_discards_before_its_damage():
    defender = mon("TEF_120", ["R", "Boomerang Energy"], tool="Lucky Helmet")
    t = attack("SCR_8", "Reaping Dash", against=side(defender))
    assert (t.p2.discard, t.p2.hand) == (["Boomerang Energy", "Lucky Helmet"], [FILLER])


def test_breezy_gift_can_find_what_it_put_in():
    t = attack("SCR_11", "Breezy Gift", ["Eldegoss", "W", "R"], bench=[FILLER], deck="RG")
    assert (t.p1.hand, t.p1.deck, t.p1.active.name) == (["Eldegoss", "R", "W"], ["G"], FILLER)


def test_ring_of_fire_burns_and_traps():
    t = attack("SCR_25", "Ring of Fire", TAILS, against=side(mon(WALL, "W"), [FILLER]))
    assert t.p2.active.conditions == ["burned"]
    with refused("retreat-forbidden", "RET.3"):
        t.retreat(FILLER)


@pytest.mark.parametrize(
    ("card", "name", "damage"), [("SCR_42", "Haymaker", 250), ("SCR_45", "Sonic Edge", 110)]
)
def test_food_prep_takes_a_colorless_off_for_each_kofu(card, name, damage):
    kofus = len(armed(card, name)[1]) - 1
    assert attack(mon(card, "W"), name, discard=["Kofu"] * kofus).p2.damage == [damage]
    with refused("attack-cost-not-met", "ATK.2"):
        attack(mon(card, "W"), name, discard=["Kofu"] * (kofus - 1))


@pytest.mark.parametrize(
    ("card", "name", "damage"),
    [(WALL, "Phantom Dive", 0), ("SSP_69", "Thunder Claws", 0), (WALL, "Jet Headbutt", 70)],
)
def test_impervious_shell_stops_200_or_more_after_weakness(card, name, damage):
    assert attack(card, name, against=side("SCR_44")).p2.damage == [damage]


def test_unleash_lightning_stops_every_own_pokemon_for_a_turn():
    t = attack("SCR_47", "Unleash Lightning", bench=[mon(WALL, "W")], hand=["Switch"])
    with refused("attack-forbidden", "ATK.1"):
        t.end().play("Switch").attack("Jet Headbutt")
    assert t.end().end().attack("Jet Headbutt").p2.damage == [220 + 70]


def test_disorienting_flash_makes_confusion_cost_eight_counters():
    t = attack("SCR_49", "Disorienting Flash", against=side(mon(WALL, "W")))
    assert t.attack("Jet Headbutt", TAILS).p2.damage == [80]


@pytest.mark.parametrize(
    ("bench", "active"), [([FILLER, "SCR_54"], "Togedemaru"), ([FILLER], "Vikavolt")]
)
def test_volt_switch_brings_up_only_a_lightning_pokemon(bench, active):
    assert attack("SCR_53", "Volt Switch", bench=bench).p1.active.name == active


@pytest.mark.parametrize(("prizes", "conditions"), [(1, ["paralyzed"]), (2, [])])
def test_electrifying_chance_needs_the_last_prize(prizes, conditions):
    assert attack("SCR_54", "Electrifying Chance", prizes=prizes).p2.active.conditions == conditions


def test_everyone_explode_now_counts_and_hurts_its_own_line():
    t = attack("SCR_61", "Everyone Explode Now", bench=["SCR_60", FILLER, "SCR_61"])
    assert (t.p2.damage, t.p1.damage) == ([150], [30, 30, 0, 30])


def test_colorful_confection_matches_its_basic_energy():
    deck = ["TEF_27", "TEF_44", "TEF_67", "Skitty", "R"]
    t = attack(mon("SCR_65", ["R", "W", "Legacy Energy"]), "Colorful Confection", deck=deck)
    assert t.options == ["Keldeo", "Rapidash"]
    assert t.answer(["Keldeo", "Rapidash"]).p1.hand == ["Keldeo", "Rapidash"]


def test_time_to_chow_down_discards_only_from_those_healed():
    bench = [mon(WALL, "RP", damage=100), mon("TEF_131", "G"), mon(FILLER, "W", damage=10)]
    t = table(side("SCR_66", bench, hand=["SCR_67"])).evolve("Fidough", "Dachsbun ex", YES)
    assert (t.p1.damage, t.p1.discard) == ([0, 0, 0, 10], ["P", "R"])


@pytest.mark.parametrize(("active", "benched"), [("SCR_76", "Skitty"), ("Skitty", "SCR_76")])
def test_wide_wall_works_only_in_the_active_spot(active, benched):
    t = table(side(hand=["Boss's Orders"]), side(active, [benched])).play("Boss's Orders")
    assert t.p2.active.name == "Rhyperior"


def test_all_out_attack_follows_form_ranks():
    t = attack(mon("SCR_88", "WW"), "Form Ranks", []).end().attack("All-Out Attack")
    assert t.p2.damage == [120]
    assert t.end().attack("All-Out Attack").p2.damage == [120 + 30]


def test_emergency_rotation_needs_an_opposing_stage_2():
    t = table(side(hand=["SCR_101"])).use("Klinklang", "Emergency Rotation")
    assert t.p1.bench == ["Klinklang"]
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=["SCR_101"]), side(FILLER)).use("Klinklang", "Emergency Rotation")


@pytest.mark.parametrize(("tool", "damage"), [("Maximum Belt", 250), (None, 0)])
def test_reforged_axe_spends_its_tool_before_the_damage(tool, damage):
    t = attack(mon("SCR_104", "MWW", tool=tool), "Reforged Axe")
    assert (t.p2.damage, t.p1.active.tools) == ([damage], [])


def test_iron_swing_flips_two_coins():
    assert attack("SCR_105", "Iron Swing", HEADS, HEADS).p2.damage == [200]


def test_fan_call_works_once_and_only_in_the_first_turn():
    own = side("SCR_118", ["SCR_118"], deck=["SCR_115", "TEF_131", "TEF_26", "Skitty"])
    t = table(own, turn=1).use("Fan Rotom", "Fan Call")
    assert t.options == ["Noctowl", "Skitty"]
    assert t.answer(["Noctowl", "Skitty"]).p1.hand == ["Noctowl", "Skitty"]
    with refused("already-used", "ABL.3"):
        t.use("Fan Rotom 2", "Fan Call")
    with refused("requirement-not-met", "TRN.6"):
        table(own).use("Fan Rotom", "Fan Call")


@pytest.mark.parametrize(("answer", "discard"), [(YES, ["Jamming Tower"]), (NO, [])])
def test_knock_over_may_discard_the_stadium(answer, discard):
    t = attack("SCR_124", "Knock Over", answer, against=side(stadium="Jamming Tower"))
    assert t.p2.discard == discard


@pytest.mark.parametrize(
    ("card", "name", "damage"),
    [("TEF_120", "Retribution Strike", 0), ("PRE_76", "Strength", 80), (WALL, "Jet Headbutt", 70)],
)
def test_crown_opal_stops_basics_that_are_not_colorless(card, name, damage):
    t = attack("SCR_128", "Crown Opal", against=side(armed(card, name)))
    assert t.attack(name).p1.damage == [damage]


def test_protective_cover_stops_an_attacks_counters_but_not_its_damage():
    against = side(bench=["Antique Cover Fossil"])
    assert attack(WALL, "Phantom Dive", against=against).p2.damage == [200, 0]
    assert attack("TEF_108", "Dirty Beam", against=against).p2.damage == [160, 30]


def test_primal_root_taxes_only_basic_pokemon():
    against = side("Antique Root Fossil", [FILLER])
    with refused("attack-cost-not-met", "ATK.2"):
        attack("PRE_76", "Strength", against=against)
    assert hit_for_70(against).p1.prizes == 5


@pytest.mark.parametrize(
    ("card", "name", "prizes"), [(WALL, "Jet Headbutt", 4), ("PRE_76", "Strength", 5)]
)
def test_briar_adds_a_prize_for_a_tera_attacker(card, name, prizes):
    t = table(side(armed(card, name), hand=["Briar"]), side(FILLER, [FILLER], prizes=2))
    assert t.play("Briar").attack(name).p1.prizes == prizes


def test_deluxe_bomb_goes_off_once():
    t = hit_for_70(side(mon(WALL, tool="Deluxe Bomb")))
    assert (t.p1.damage, t.p2.discard) == ([120], ["Deluxe Bomb"])


def test_grand_tree_evolves_twice_but_not_in_the_first_turn():
    own = side("TEF_133", deck=["TEF_134", "TEF_135"], stadium="Grand Tree")
    t = table(own).use_stadium("Tranquill", "Unfezant")
    assert (t.p1.active.name, t.p1.active.beneath) == ("Unfezant", ["Pidove", "Tranquill"])
    with refused("no-effect", "TRN.7"):
        table(own, turn=2).use_stadium()


@pytest.mark.parametrize(
    ("berry", "card", "name", "damage", "spent"),
    [
        ("Occa Berry", "TEF_38", "Blaze Blitz", 200, True),
        ("Occa Berry", "TEF_111", "Steel Wing", 70, False),
        ("Babiri Berry", "TEF_111", "Steel Wing", 10, True),
        ("Passho Berry", "TEF_44", "Aqua Blade", 50, True),
    ],
)
def test_a_berry_is_spent_on_its_own_type(berry, card, name, damage, spent):
    t = attack(card, name, against=side(mon(WALL, tool=berry)))
    assert (t.p2.damage, t.p2.discard) == ([damage], [berry] * spent)
