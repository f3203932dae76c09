"""Temporal Forces, with values from the cards' text."""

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

HURT = mon("Skitty", damage=10)


@pytest.mark.parametrize(
    ("card", "name", "bench", "opposite", "damage"),
    [
        ("TEF_19", "Steel Anchor", ["Scizor ex"], [], [160]),
        ("TEF_19", "Steel Anchor", ["Skitty"], ["Scizor ex"], [80, 0]),
        ("TEF_54", "Short-Circuit Knuckle", [], ["TEF_44"], [160, 0]),
        ("TEF_54", "Short-Circuit Knuckle", ["TEF_44"], [], [40]),
        ("TEF_138", "Raging Cannon", [HURT, HURT], [], [220]),
        ("TEF_138", "Raging Cannon", [HURT, "Skitty"], [], [100]),
        ("TEF_138", "Raging Cannon", [], [], [100]),
        ("TEF_13", "Pinpoint Dive", [], ["Skitty", "Scizor ex"], [0, 0, 60]),
        ("TEF_112", "Invite and Strike", [], ["Snorlax"], [30, 0]),
        ("TEF_112", "Invite and Strike", [], [], [0]),
    ],
)
def test_damage_that_depends_on_the_benches(card, name, bench, opposite, damage):
    assert attack(card, name, bench=bench, against=side(bench=opposite)).p2.damage == damage


def test_tonguenado_flips_four_coins():
    assert attack("TEF_125", "Tonguenado", HEADS, TAILS, HEADS, HEADS).p2.damage == [210]


@pytest.mark.parametrize(
    ("card", "name", "coins", "conditions"),
    [
        ("TEF_100", "Poison Blend", [HEADS], ["confused", "poisoned"]),
        ("TEF_100", "Poison Blend", [TAILS], []),
        ("TEF_101", "Panic Poison", [], ["burned", "confused", "poisoned"]),
    ],
)
def test_several_special_conditions_at_once(card, name, coins, conditions):
    assert attack(card, name, *coins).p2.active.conditions == conditions


def test_expelling_tornado_leaves_the_three_chosen():
    bench = ["Skitty", mon("Snorlax", "R"), "Scizor ex", "Relicanth"]
    kept = ["Skitty", "Scizor ex", "Relicanth"]
    t = attack("TEF_5", "Expelling Tornado", kept, against=side(bench=bench, deck=[]))
    assert (t.p2.bench, sorted(t.p2.deck + t.p2.hand)) == (kept, ["R", "Snorlax"])


def test_leaf_litter_tackle_discards_a_grass_energy():
    assert attack("TEF_16", "Leaf Litter Tackle").p1.discard == ["G"]


@pytest.mark.parametrize(("prizes", "hp"), [(6, 100), (3, 250)])
def test_resilient_soul_counts_the_prizes_that_the_opponent_took(prizes, hp):
    assert table(side("TEF_21", prizes=5), side(prizes=prizes)).p1.active.hp == hp


def test_spherical_shield_covers_only_the_bench():
    t = attack("TEF_108", "Dirty Beam", against=side(bench=["TEF_24"]))
    assert t.p2.damage == [160, 0]
    assert attack(WALL, "Phantom Dive", against=side(bench=["TEF_24"])).p2.damage == [200, 0]


def test_charge_energy_finds_a_basic_energy():
    t = attack("TEF_26", "Charge Energy", deck=["Mist Energy", "G"])
    assert t.options == ["G"]
    assert t.answer("G").p1.hand == ["G"]


def test_singe_off_discards_only_a_special_energy():
    t = attack("TEF_30", "Singe Off", against=side(mon(WALL, ["R", "Neo Upper Energy"])))
    assert t.p2.active.energy == ["R"]


@pytest.mark.parametrize(("coins", "left"), [([HEADS] * 3, 3), ([TAILS, HEADS, TAILS], 1)])
def test_licking_flames_discards_for_each_tails(coins, left):
    t = attack(mon("TEF_31", "RRR"), "Licking Flames", *coins, *[["R", "R"]] * (left == 1))
    assert (len(t.p1.active.energy), t.p2.damage) == (left, [130])


def test_hustle_play_takes_a_colorless_off_for_each_benched_opponent():
    t = attack(mon("TEF_34", "RW"), "Blaze Blast", against=side(bench=[FILLER] * 3))
    assert t.p2.active.conditions == ["burned"]
    with refused("attack-cost-not-met", "ATK.2"):
        attack(mon("TEF_34", "RW"), "Blaze Blast", against=side(bench=[FILLER] * 2))


def test_blaze_blitz_is_barred_until_it_has_left_the_active_spot():
    t = attack("TEF_38", "Blaze Blitz", bench=[FILLER], hand=["Switch"] * 2).end().end().end()
    with refused("attack-forbidden", "ATK.1"):
        t.attack("Blaze Blitz")
    assert t.play("Switch").play("Switch").attack("Blaze Blitz").p1.prizes == 4


def test_chew_off_discards_at_random_for_each_heads():
    t = attack("TEF_43", "Chew Off", HEADS, TAILS, HEADS, against=side(hand="RRR"))
    assert t.answer("face-down", "face-down").p2.discard == ["R", "R"]


def test_freezing_chill_stops_the_next_attack():
    t = attack("TEF_46", "Freezing Chill", against=side(mon(WALL, "W")))
    with refused("attack-forbidden", "ATK.1"):
        t.attack("Jet Headbutt")


@pytest.mark.parametrize(("before", "after"), [(0, 0), (40, 80)])
def test_vanguard_punch_doubles_its_own_damage(before, after):
    assert attack(mon("TEF_49", "W", damage=before), "Vanguard Punch").p1.damage == [after]


def test_azure_seas_goes_through_prevention():
    t = attack("TEF_50", "Catharsis Roar", against=side("Farigiraf ex"))
    assert t.p2.damage == [120]


def test_electrifying_dash_attaches_only_to_the_bench():
    t = attack("TEF_59", "Electrifying Dash", ["L", "L"], bench=["Skitty", FILLER], deck="LRL")
    assert t.options == [FILLER, "Skitty"]
    t.answer("Skitty", FILLER)
    assert (t.p1["Skitty"].energy, t.p1[FILLER].energy, t.p1.deck) == (["L"], ["L"], ["R"])


@pytest.mark.parametrize(("choice", "drawn"), [("Friends in Paldea", 3), ([], 0)])
def test_look_alike_show_borrows_a_supporter_and_leaves_it_there(choice, drawn):
    t = attack("TEF_63", "Look-Alike Show", choice, against=side(hand=["Friends in Paldea"]))
    assert (len(t.p1.hand), t.p2.hand) == (drawn, [FILLER, "Friends in Paldea"])


def test_evolution_jammer_lasts_one_turn():
    t = attack("TEF_69", "Evolution Jammer", against=side(bench=["Skitty"], hand=["TEF_131"]))
    with refused("cannot-be-played", "GOLD.1"):
        t.evolve("Skitty", "Delcatty")
    assert t.end().end().evolve("Skitty", "Delcatty").p2.bench == ["Delcatty"]


@pytest.mark.parametrize(("damage", "prizes"), [(0, 3), (30, 5)])
def test_plentiful_pollen_pays_only_in_the_next_turn(damage, prizes):
    t = attack("TEF_76", "Plentiful Pollen", against=side(mon("Skitty", damage=damage), [WALL]))
    assert t.end().attack("Plentiful Pollen").p1.prizes == prizes


def test_supportive_singing_heals_a_benched_ancient_pokemon():
    t = attack("TEF_77", "Supportive Singing", bench=[mon("TEF_120", damage=130), HURT])
    assert t.p1.damage == [0, 30, 10]


def test_calculation_orders_the_top_four():
    assert attack("TEF_80", "Calculation", [*"LWGR"], deck="RGWLP").p1.deck == [*"LWGRP"]


def test_majestic_sword_needs_a_future_supporter():
    own = side(armed("TEF_80", "Majestic Sword"), hand=["TEF_145", "Friends in Paldea"], deck="RG")
    future = table(own).play("Ciphermaniac's Codebreaking", [*"RG"], [*"GR"])
    assert future.attack("Majestic Sword").p2.damage == [200]
    assert table(own).play("Friends in Paldea").attack("Majestic Sword").p2.damage == [100]


@pytest.mark.parametrize(
    ("card", "name", "damage"), [("TEF_122", "Repulsion Bolt", 100), (WALL, "Jet Headbutt", 70)]
)
def test_cobalt_command_adds_up_for_future_pokemon(card, name, damage):
    assert attack(card, name, bench=["Iron Crown ex"] * 2).p2.damage == [damage]


def test_memory_dive_lends_the_attacks_of_lower_stages():
    evolved = mon("TEF_135", "W", under=["TEF_133", "TEF_134"])
    assert attack(evolved, "Gust", bench=["TEF_84"]).p2.damage == [10]
    with refused("no-such-attack", "ATK.1"):
        attack(evolved, "Gust")


def test_mud_stock_attaches_one_to_each():
    t = attack("TEF_92", "Mud Stock", "F", "F", bench=["Skitty", FILLER], discard="FFFR")
    assert (t.p1["Skitty"].energy, t.p1[FILLER].energy, t.p1.discard) == (["F"], ["F"], [*"FR"])


def test_gnawing_curse_punishes_only_the_opponents_attachments():
    t = table(side("Gengar ex", hand="R"), side(bench=["Skitty"], hand="R"))
    t.attach("R", "Gengar ex").end().attach("R", "Skitty")
    assert (t.p1.damage, t.p2.damage) == ([0], [0, 20])


@pytest.mark.parametrize(("tool", "damage"), [("PAR_164", (60 + 20) * 2), ("Rescue Board", 60)])
def test_dual_core_adds_the_fighting_type_with_its_capsule(tool, damage):
    t = attack(mon("TEF_118", "MW", tool=tool), "Wheel Pass", against=side("Snorlax ex PRE_76"))
    assert t.p2.damage == [damage]


def test_tongue_pull_benches_the_opponents_basics_without_playing_them():
    t = attack("TEF_124", "Tongue Pull", against=side(hand=["Durant ex", "Skitty", "TEF_131"]))
    assert (t.options, t.bounds) == (["Durant ex", "Skitty"], (0, 2))
    assert (t.answer("Durant ex").p2.bench, t.asked) == (["Durant ex"], None)


def test_silent_wing_reveals_the_opponents_hand():
    (shown,) = attack("TEF_126", "Silent Wing", against=side(hand="RG")).events("CardsRevealed")
    assert (shown.player, len(shown.cards)) == ("p2", 2)


def test_energy_blender_moves_any_energy_between_own_pokemon():
    t = attack(mon("TEF_131", "WWW"), "Energy Blender", ["W", "R"], bench=[mon("Skitty", "R")])
    assert (t.p1.active.energy, t.p1["Skitty"].energy) == ([*"RWW"], ["W"])


def test_emergency_evolution_needs_30_hp_or_less():
    t = table(side(mon("TEF_133", damage=20), deck=["TEF_134", "TEF_135"]))
    assert t.use("Pidove", "Emergency Evolution").options == ["Unfezant"]
    assert t.answer("Unfezant").p1.active.name == "Unfezant"
    with refused("requirement-not-met", "TRN.6"):
        table(side(mon("TEF_133", damage=10))).use("Pidove", "Emergency Evolution")


def test_cleaning_up_discards_up_to_two_tools():
    active, *bench = [mon(FILLER, tool="Rescue Board")] * 3
    t = attack("TEF_136", "Cleaning Up", against=side(active, bench))
    assert t.bounds == (0, 2)
    assert t.answer(["Rescue Board"] * 2).p2.discard == ["Rescue Board"] * 2


def test_automated_combat_works_only_in_the_active_spot():
    assert hit_for_70(side(mon("TEF_139", damage=60), [FILLER])).p1.damage == [30]
    assert attack("TEF_108", "Dirty Beam", against=side(bench=["TEF_139"])).p1.damage == [0]


@pytest.mark.parametrize(("card", "answers", "moved"), [("KSS_26", [[*"RGW"]], 3), (FILLER, [], 0)])
def test_heavy_baton_needs_a_retreat_cost_of_four(card, answers, moved):
    holder = mon(card, "RGWL", damage=60, tool="Heavy Baton")
    t = hit_for_70(side(holder, ["Skitty"]), *answers)
    assert (t.p2.active.name, len(t.p2.active.energy)) == ("Skitty", moved)


def test_perilous_jungle_spares_darkness_pokemon():
    dark, other = (mon(card, conditions=["poisoned"]) for card in ("Gengar ex", WALL))
    t = table(side(dark, stadium="Perilous Jungle"), side(other)).end()
    assert (t.p1.damage, t.p2.damage) == ([10], [30])


def test_reboot_pod_attaches_one_to_each_future_pokemon():
    t = table(side("TEF_122", ["Skitty", "TEF_61"], hand=["Reboot Pod"], discard="RGW"))
    t.play("Reboot Pod", "R", "G")
    assert (t.p1.active.energy, t.p1["Iron Hands"].energy, t.p1["Skitty"].energy) == (
        ["R"],
        ["G"],
        [],
    )


@pytest.mark.parametrize(("damage", "cost"), [(80, 3), (90, 0)])
def test_rescue_board_frees_a_pokemon_with_30_hp_left(damage, cost):
    t = table(side(mon("KSS_26", damage=damage, tool="Rescue Board")))
    assert t.p1.active.retreat_cost == cost


def test_rapid_vernier_may_be_used_without_moving_energy():
    t = table(side(mon(WALL, "R"), hand=["Iron Leaves ex"])).bench("Iron Leaves ex", YES, [])
    assert (t.p1.active.name, t.p1[WALL].energy) == ("Iron Leaves ex", ["R"])
