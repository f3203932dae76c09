"""Twilight Masquerade, with values from the cards' text."""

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
    ("attacker", "name", "own", "against", "damage"),
    [
        (mon("TWM_2", "GWW", damage=40), "Loom Over", {}, side(), 110),
        ("TWM_7", "Redirected Sunlight", {}, side(mon(WALL, "RG"), [mon(FILLER, "RR")]), 180),
        ("TWM_9", "Coordinated Strike", {"bench": ["TWM_10"]}, side(), 80),
        ("TWM_38", "Mind Ruler", {"hand": "R"}, side(hand="RGWL"), 120),
        ("TWM_52", "Damage Beat", {}, side(mon(WALL, damage=30)), 30 + 60),
        ("TWM_84", "One-derful Rumble", {"bench": ["TEF_131", WALL, FILLER]}, side(), 80),
        ("TWM_89", "Sneaky Placement", {}, side(), 20),
        ("TWM_102", "Assault Laser", {}, side(mon(WALL, tool="Rescue Board")), 160),
        ("TWM_102", "Assault Laser", {}, side(WALL, [mon(FILLER, tool="Rescue Board")]), 80),
        ("TWM_107", "Prize Count", {}, side(prizes=5), 140),
        ("TWM_107", "Prize Count", {}, side(), 50),
        (mon("TWM_111", "FFD"), "Good Punch", {}, side(), 170),
        ("TWM_111", "Good Punch", {}, side(), 70),
        ("TWM_127", "Syrup Catcher", {}, side(FILLER, [WALL]), 70),
    ],
)
def test_damage_that_depends_on_the_table(attacker, name, own, against, damage):
    assert attack(attacker, name, against=against, **own).p2.active.damage == damage


@pytest.mark.parametrize(
    ("card", "name", "coins", "damage", "conditions"),
    [
        ("TWM_90", "Slurp Slurp", [HEADS, HEADS], 180, []),
        ("TWM_90", "Slurp Slurp", [TAILS, HEADS], 90, []),
        ("TWM_90", "Slurp Slurp", [TAILS, TAILS], 0, ["confused"]),
        ("TWM_109", "Stun Poison", [HEADS], 10, ["paralyzed", "poisoned"]),
        ("TWM_109", "Stun Poison", [TAILS], 0, []),
        ("TWM_125", "Running Charge", [HEADS, HEADS, HEADS, TAILS], 300, []),
    ],
)
def test_attacks_that_depend_on_coins(card, name, coins, damage, conditions):
    defender = attack(card, name, *coins).p2.active
    assert (defender.damage, defender.conditions) == (damage, conditions)


@pytest.mark.parametrize(
    ("card", "name", "victim", "damage"),
    [
        ("TWM_19", "Avenging Edge", FILLER, 160),
        ("TWM_19", "Avenging Edge", mon("KSS_26", damage=40, conditions=["poisoned"]), 100),
        ("TWM_125", "Rally Back", FILLER, 120),
        ("TWM_125", "Rally Back", mon("KSS_26", damage=40, conditions=["poisoned"]), 30),
    ],
)
def test_revenge_needs_a_knock_out_by_damage(card, name, victim, damage):
    assert hit_for_70(side(victim, [armed(card, name)])).attack(name).p1.damage == [damage]


@pytest.mark.parametrize(
    ("card", "name", "answers"),
    [("TWM_58", "Spit Shot", []), ("TWM_106", "Mirage Barrage", [["W", "Mist Energy"]])],
)
def test_energy_is_discarded_only_after_the_damage(card, name, answers):
    attacker = mon(card, ["W", "W", "Mist Energy"])
    t = attack(attacker, name, *answers, against=side("Carracosta BLK_23"))
    assert (t.p2.damage, "Mist Energy" in t.p1.discard) == ([0], True)


def test_slowing_perfume_is_only_for_the_second_players_first_turn():
    t = attack("TWM_10", "Slowing Perfume", turn=2, against=side(bench=[mon("Skitty", "R")]))
    assert (t.p2.bench, len(t.p2.deck + t.p2.hand)) == ([], 12)
    with refused("attack-condition-not-met", "ATK.1"):
        attack("TWM_10", "Slowing Perfume", turn=4)


@pytest.mark.parametrize(("hand", "choice", "damage"), [("G", "G", 0), ("R", [], 200)])
def test_leaflet_blessings_heals_only_if_it_attaches(hand, choice, damage):
    t = attack("TWM_11", "Leaflet Blessings", choice, bench=[mon(WALL, damage=200)], hand=hand)
    assert t.p1.damage == [0, damage]


@pytest.mark.parametrize(("defender", "left"), [(WALL, 60), ("SSP_103", 10), ("TEF_111", 90)])
def test_giga_drain_heals_the_damage_after_weakness_and_resistance(defender, left):
    t = attack(mon("TWM_13", "GW", damage=110), "Giga Drain", against=side(defender))
    assert t.p1.damage == [left]


def test_boom_boom_groove_needs_festival_lead_in_the_active_spot():
    t = table(side("TWM_18", ["TWM_15"], deck="RG")).use("Thwackey", "Boom Boom Groove", "G")
    assert (t.p1.hand, t.events("CardsRevealed")) == (["G"], [])
    with refused("requirement-not-met", "TRN.6"):
        table(side("TWM_15", ["TWM_18"])).use("Thwackey", "Boom Boom Groove")


def test_drum_beating_raises_both_costs():
    t = attack("TWM_16", "Drum Beating", against=side(mon(WALL, "W"), hand="W"))
    assert t.p2.active.retreat_cost == 2
    with refused("attack-cost-not-met", "ATK.2"):
        t.attack("Jet Headbutt")
    assert t.attach("W", WALL).attack("Jet Headbutt").p1.damage == [70]


def test_storehouse_hideaway_works_only_on_the_bench():
    t = attack(WALL, "Phantom Dive", against=side("TWM_20", ["TWM_20"]))
    assert (t.p1.prizes, t.p2.damage) == (5, [0])


def test_tea_server_takes_back_a_grass_energy():
    assert attack("TWM_21", "Tea Server", discard="RG").p1.hand == ["G"]


@pytest.mark.parametrize(
    ("answer", "damage", "active"), [(YES, 240, FILLER), (NO, 120, "Poliwrath")]
)
def test_jumping_uppercut_trades_itself_for_damage(answer, damage, active):
    t = attack("TWM_43", "Jumping Uppercut", answer, bench=[FILLER])
    assert (t.p2.damage, t.p1.active.name, t.p1.discard) == ([damage], active, [])


def test_snip_snip_discards_a_card_for_each_heads():
    assert attack("TWM_48", "Snip Snip", TAILS, HEADS, against=side(deck="RGW")).p2.discard == ["R"]


def test_permeating_chill_waits_for_the_end_of_the_turn_and_stays_in_the_active_spot():
    against = side(mon(WALL, "W"), [FILLER])
    t = attack("TWM_54", "Permeating Chill", against=against)
    assert t.p2.damage == [30, 0]
    assert t.end().p2.damage == [120, 0]
    t = attack("TWM_54", "Permeating Chill", against=against)
    assert t.retreat(FILLER).end().p2.damage == [0, 30]


@pytest.mark.parametrize(("bench", "active"), [([FILLER], "Skitty"), ([], WALL)])
def test_interjet_switches_the_opponent_only_if_it_switched(bench, active):
    t = attack("TWM_62", "Interjet", bench=bench, against=side(bench=["Skitty"]))
    assert (t.p2.active.name, t.p2[WALL].damage) == (active, 60)


def test_wind_power_charge_adds_to_the_next_turn_only():
    t = attack(mon("TWM_76", "W"), "Wind Power Charge").end().attack("Wind Power Charge")
    assert t.p2.damage == [10 + 130]
    assert t.end().end().end().attack("Wind Power Charge").p2.damage == [140 + 10]


def test_teleporter_works_only_in_the_active_spot():
    t = table(side(mon("TWM_80", "P"), [FILLER], deck=[])).use("Abra", "Teleporter")
    assert (t.p1.active.name, sorted(t.p1.deck), t.p2.prizes) == (FILLER, ["Abra", "P"], 6)
    with refused("requirement-not-met", "TRN.6"):
        table(side(bench=["TWM_80"])).use("Abra", "Teleporter")


def test_homeward_chime_shuffles_in_a_benched_pokemon():
    t = attack("TWM_85", "Homeward Chime", bench=[mon("Skitty", "R")], deck=[])
    assert (t.p1.bench, sorted(t.p1.deck)) == ([], ["R", "Skitty"])


def test_power_rush_rests_on_tails():
    t = attack("TWM_101", "Power Rush", HEADS).end().attack("Power Rush", TAILS).end()
    with refused("attack-forbidden", "ATK.1"):
        t.attack("Power Rush")


@pytest.mark.parametrize(("energy", "hp"), [("D", 230), ("F", 130)])
def test_adrena_power_needs_darkness_energy(energy, hp):
    assert table(side(mon("TWM_111", energy))).p1.active.hp == hp


def test_cornerstone_stance_stops_only_attackers_with_an_ability():
    assert attack("TEF_139", "Blasting Wind", against=side("TWM_112")).p2.damage == [0]
    assert hit_for_70(side("TWM_112")).p2.damage == [70]


def test_poison_ring_poisons_and_traps():
    t = attack("TWM_116", "Poison Ring", against=side(mon(WALL, "W"), [FILLER]))
    assert t.p2.active.conditions == ["poisoned"]
    with refused("retreat-forbidden", "RET.3"):
        t.retreat(FILLER)


def test_steel_burst_discards_all_its_metal_energy():
    t = attack(mon("TWM_123", "MMMW"), "Steel Burst")
    assert (t.p2.damage, t.p1.active.energy) == ([150], ["W"])


def test_impromptu_carrier_attaches_a_tool_from_the_deck():
    t = table(side(hand=["TWM_132"], deck=["Switch", "Rescue Board"])).bench("Farfetch'd", YES)
    assert t.options == ["Rescue Board"]
    assert t.answer("Rescue Board").p1["Farfetch'd"].tools == ["Rescue Board"]


@pytest.mark.parametrize(
    ("card", "choice", "damage"), [("Mist Energy", "Mist Energy", 40), (FILLER, [], 100)]
)
def test_but_first_food_heals_only_if_it_attaches(card, choice, damage):
    t = attack(mon("TWM_136", "W", damage=100), "But First, Food", choice, hand=[card])
    assert t.p1.damage == [damage]


def test_wicked_tail_shuffles_in_a_revealed_card_for_each_heads():
    t = table(side("Aipom", hand=["TWM_138"]), side(hand="RR", deck=[]))
    t.evolve("Aipom", "Ambipom", YES, HEADS, TAILS, "face-down")
    assert (t.p2.hand, t.p2.deck, len(t.events("CardsRevealed"))) == (["R"], ["R"], 1)


def test_seasoned_skill_takes_a_colorless_off_for_each_prize_taken():
    assert attack(mon("TWM_141", "W"), "Blood Moon", against=side(prizes=2)).p2.damage == [240]
    with refused("attack-cost-not-met", "ATK.2"):
        attack(mon("TWM_141", "W"), "Blood Moon", against=side(prizes=3))


def test_community_center_heals_after_a_supporter():
    hurt = mon(FILLER, damage=30)
    t = table(side(hurt, [hurt], hand=["Friends in Paldea"]), side(hurt, stadium="TWM_146"))
    with refused("requirement-not-met", "TRN.6"):
        t.use_stadium()
    t.play("Friends in Paldea").use_stadium()
    assert (t.p1.damage, t.p2.damage) == ([20, 20], [30])


def test_hassel_takes_up_to_three_of_eight_after_a_knock_out():
    t = hit_for_70(side(FILLER, [WALL], hand=["Hassel"], deck="WRRRRRRRGL")).play("Hassel")
    assert (t.options, t.bounds) == ([*"GRRRRRRR"], (1, 3))
    assert t.answer([*"GRR"]).p2.hand == [*"GRRW"]
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=["Hassel"])).play("Hassel")


def test_ogres_mask_keeps_all_that_is_on_the_pokemon():
    teal = mon("TWM_25", "G", damage=50, conditions=["poisoned"])
    t = table(side(teal, hand=["Ogre's Mask"], discard=["TWM_64", "TWM_24"])).play("Ogre's Mask")
    new = t.p1.active
    assert (new.name, new.energy, new.damage) == ("Wellspring Mask Ogerpon ex", ["G"], 50)
    assert (new.conditions, "Teal Mask Ogerpon ex" in t.p1.discard) == (["poisoned"], True)


def test_boomerang_energy_returns_only_from_its_own_pokemons_attack():
    t = attack(mon("TWM_58", ["W", "W", "Boomerang Energy"]), "Spit Shot")
    assert t.p1.active.energy == ["Boomerang Energy"]
    t = attack("TWM_132", "Mach Cut", against=side(mon(WALL, ["R", "Boomerang Energy"])))
    assert t.p2.active.energy == ["R"]
