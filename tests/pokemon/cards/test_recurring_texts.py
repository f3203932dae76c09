"""Texts that several sets share from Journey Together on, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    TAILS,
    WALL,
    armed,
    mon,
    refused,
    side,
    table,
)

ROCKET = "Team Rocket's Energy"


@pytest.mark.parametrize(
    ("card", "name", "energy", "answers"),
    [
        ("JTG_101", "Drop Shot", "DD", ["Carracosta"]),
        ("JTG_27", "Flamebody Cannon", "RR", []),
        ("DRI_42", "Inferno Kick Flurry", "RR", [["R", "Mist Energy"]]),
        ("PFL_58", "Sniping Feathers", "DD", ["Carracosta", ["D", "Mist Energy"]]),
        ("PFL_79", "Dual Tail", "WW", [["W", "Mist Energy"]]),
        ("ASC_22", "Explosion Y", "RR", ["Carracosta"]),
        ("ASC_170", "Feathery Strike", "WW", [["W", "Mist Energy"]]),
        ("POR_11", "Feather Shot", "WW", ["Carracosta"]),
        ("POR_55", "Sonic Ripper", "MM", ["Carracosta"]),
    ],
)
def test_special_energy_is_still_attached_when_the_damage_is_done(card, name, energy, answers):
    attacker = mon(card, [*energy, "Mist Energy"])
    t = attack(attacker, name, *answers, against=side(bench=["Carracosta BLK_23"]))
    assert (t.p2["Carracosta"].damage, t.p2.bench) == (0, ["Carracosta"])
    assert "Mist Energy" not in t.p1.active.energy


@pytest.mark.parametrize(
    ("card", "name"), [("JTG_90", "Snipping Pincers"), ("MEG_30", "Coiling Crush")]
)
def test_each_heads_discards_a_card_whatever_it_provides(card, name):
    against = side(mon("DRI_81", [ROCKET, ROCKET]))
    assert attack(card, name, HEADS, HEADS, against=against).p2.discard == [ROCKET, ROCKET]
    assert attack(card, name, TAILS, TAILS, against=against).p2.discard == []


@pytest.mark.parametrize(
    ("card", "name", "defender", "damage"),
    [
        ("JTG_82", "Breaching Lariat", "BLK_78", 120),
        ("DRI_102", "Rock Hurl", "BLK_78", 20),
        ("DRI_102", "Rock Hurl", FILLER, 20 * 2),
        ("BLK_46", "Rock Tumble", "PBL_31", 200),
        ("WHT_53", "Smash Uppercut", "BLK_78", 80),
        ("MEG_83", "Rock Hurl", "BLK_78", 50),
        ("POR_41", "Rock Tumble", "BLK_78", 50),
        ("CRI_43", "Rock Hurl", "BLK_78", 30),
        ("XY_59", "Rock Tumble", "BLK_78", 60),
        ("XY_75", "Puncture", "KSS_23", 20),
        ("XY_77", "Puncture", "KSS_23", 70),
    ],
)
def test_resistance_is_ignored_and_weakness_is_not(card, name, defender, damage):
    assert attack(card, name, against=side(defender)).p2.damage == [damage]


@pytest.mark.parametrize(
    ("card", "name", "coins", "damage"),
    [
        ("JTG_34", "Octo Beatdown", [HEADS, HEADS, TAILS], 180),
        ("JTG_46", "Electromagnetic Catapult", [HEADS, HEADS, HEADS, TAILS], 210),
        ("JTG_137", "Ceaseless Spitting", [TAILS], 0),
        ("DRI_107", "Running Charge", [HEADS, HEADS, TAILS], 80),
        ("BLK_26", "Continuous Headbutt", [HEADS, HEADS, TAILS], 100),
        ("BLK_32", "Buzz Flip", [HEADS, TAILS, HEADS, HEADS], 300),
        ("MEG_112", "Hyper Lariat", [HEADS, HEADS], 200),
        ("MEG_112", "Hyper Lariat", [HEADS, TAILS], 100),
        ("PFL_22", "Slam", [HEADS, HEADS], 140),
    ],
)
def test_damage_for_heads(card, name, coins, damage):
    assert attack(card, name, *coins).p2.damage == [damage]


@pytest.mark.parametrize(
    ("card", "name", "coins", "damage", "conditions"),
    [
        ("JTG_3", "Scale Hurricane", [HEADS, TAILS, TAILS, HEADS], 120, ["paralyzed"]),
        ("JTG_3", "Scale Hurricane", [TAILS, TAILS, TAILS, HEADS], 60, []),
        ("BLK_7", "Bemusing Aroma", [HEADS], 30 + 10, ["paralyzed", "poisoned"]),
        ("BLK_7", "Bemusing Aroma", [TAILS], 30, ["confused"]),
        ("WHT_29", "Double Freeze", [TAILS, HEADS], 90, ["paralyzed"]),
        ("WHT_29", "Double Freeze", [TAILS, TAILS], 0, []),
    ],
)
def test_coins_that_decide_a_special_condition(card, name, coins, damage, conditions):
    t = attack(card, name, *coins)
    assert (t.p2.damage, t.p2.active.conditions) == ([damage], conditions)


@pytest.mark.parametrize(
    ("card", "name", "victim", "printed", "more"),
    [
        ("JTG_57", "Retaliate", FILLER, 30, 90),
        ("DRI_1", "Rallying Horn", "Ethan's Cyndaquil", 70, 100),
        ("DRI_1", "Rallying Horn", FILLER, 70, 0),
        ("WHT_54", "Retaliate", FILLER, 50, 80),
        ("PFL_66", "Vengeful Fang", FILLER, 60, 160),
        ("ASC_121", "Orichalcum Fang", FILLER, 50, 120),
    ],
)
def test_revenge_follows_a_knock_out(card, name, victim, printed, more):
    assert hit_for_70(side(victim, [armed(card, name)])).attack(name).p1.damage == [printed + more]
    assert attack(card, name).p2.damage == [printed]


@pytest.mark.parametrize(
    ("card", "name", "printed", "more"),
    [
        ("BLK_8", "Lively Needles", 20, 100),
        ("PFL_3", "Lively Flower", 60, 120),
        ("PBL_4", "Lively Cutter", 60, 200),
    ],
)
def test_more_damage_in_the_turn_it_was_healed(card, name, printed, more):
    own = side(armed(card, name, damage=50), hand=["Potion"])
    assert table(own).play("Potion").attack(name).p2.damage == [printed + more]
    assert table(own).play("Potion").end().end().attack(name).p2.damage == [printed]


@pytest.mark.parametrize(
    ("card", "name", "printed", "more"),
    [
        ("WHT_30", "Gale Thrust", 30, 90),
        ("PFL_84", "Gale Thrust", 60, 170),
        ("ASC_153", "Breakthrough Assault", 20, 90),
    ],
)
def test_more_damage_in_the_turn_it_moved_up(card, name, printed, more):
    t = table(side(bench=[armed(card, name)], hand=["Switch"])).play("Switch")
    assert t.attack(name).p2.damage == [printed + more]
    assert attack(card, name).p2.damage == [printed]


@pytest.mark.parametrize(
    ("card", "name", "printed", "more"),
    [
        ("BLK_66", "Metal Arms", 80, 40),
        ("ASC_157", "Enhanced Blade", 70, 70),
        ("CRI_55", "Strong Bite", 140, 140),
    ],
)
def test_more_damage_with_a_tool(card, name, printed, more):
    assert attack(armed(card, name, tool="Air Balloon"), name).p2.damage == [printed + more]
    assert attack(card, name, against=side(mon(WALL, tool="Air Balloon"))).p2.damage == [printed]


@pytest.mark.parametrize(
    ("card", "name", "printed", "more"),
    [("PFL_61", "Hungry Jaws", 120, 150), ("ASC_114", "Flopping Trap", 100, 100)],
)
def test_more_damage_while_damaged(card, name, printed, more):
    assert attack(armed(card, name, damage=10), name).p2.damage == [printed + more]
    assert attack(card, name).p2.damage == [printed]


@pytest.mark.parametrize(
    ("base", "card", "name", "energy", "printed", "more"),
    [
        ("Misty's Staryu", "Misty's Starmie DRI_47", "Abrupt Flash", "W", 60, 80),
        ("Magneton", "Magnezone MEG_47", "Upper Spark", "L", 50, 120),
    ],
)
def test_more_damage_in_the_turn_it_evolved(base, card, name, energy, printed, more):
    t = table(side(mon(base, energy), hand=[card]))
    assert t.evolve(base, *t.p1.hand).attack(name).p2.damage == [printed + more]
    assert attack(mon(card, energy, under=[base]), name).p2.damage == [printed]


@pytest.mark.parametrize(
    ("card", "name", "kind"), [("MEG_48", "Electro Fall", "L"), ("PFL_26", "Crystal Fall", "W")]
)
def test_more_damage_with_four_energy_of_its_type_in_play(card, name, kind):
    assert attack(card, name, bench=[mon(FILLER, kind * 2)]).p2.damage == [120]
    assert attack(card, name, bench=[mon(FILLER, kind + "G")]).p2.damage == [30]


@pytest.mark.parametrize(
    ("card", "each"), [("BLK_19", 20), ("BLK_20", 40), ("BLK_21", 70), ("PFL_77", 40)]
)
def test_round_counts_your_own_singers(card, each):
    t = attack(card, "Round", bench=["PFL_77", FILLER], against=side(bench=["BLK_19"]))
    assert t.p2.damage == [2 * each, 0]


@pytest.mark.parametrize(
    ("card", "name", "printed", "more"),
    [("CRI_45", "No Reprieve", 20, 120), ("PBL_45", "Rowdy Hammer", 150, 150)],
)
def test_more_damage_in_your_next_turn(card, name, printed, more):
    t = attack(card, name, against=side(FILLER if printed > 70 else WALL, [WALL]))
    before = t.p2[WALL].damage
    assert t.end().attack(name).p2[WALL].damage - before == printed + more


@pytest.mark.parametrize(
    ("card", "name", "defender", "healed"),
    [
        ("JTG_4", "Leech Life", WALL, 10),
        ("JTG_4", "Leech Life", "JTG_89", 20),
        ("WHT_10", "Giga Drain", WALL, 30),
    ],
)
def test_draining_heals_the_damage_done(card, name, defender, healed):
    t = attack(armed(card, name, damage=50), name, against=side(defender))
    assert t.p1.damage == [50 - healed]


@pytest.mark.parametrize(("card", "damage"), [("DRI_91", 30), ("BLK_27", 20)])
def test_drag_off_damages_only_a_pokemon_that_it_switched_in(card, damage):
    t = attack(card, "Drag Off", against=side(FILLER, [WALL]))
    assert (t.p2.active.name, t.p2.damage) == (WALL, [damage, 0])
    assert attack(card, "Drag Off").p2.damage == [0]


@pytest.mark.parametrize(
    ("card", "name", "kind"),
    [
        ("DRI_26", "Grass Kagura", "G"),
        ("DRI_44", "Fire Kagura", "R"),
        ("DRI_67", "Water Kagura", "W"),
        ("DRI_111", "Rock Kagura", "F"),
    ],
)
def test_a_kagura_attaches_its_type_from_the_deck(card, name, kind):
    t = attack(card, name, bench=[FILLER], deck="GRWF")
    assert t.options == [kind]
    assert t.answer(kind, FILLER).p1[FILLER].energy == [kind]


@pytest.mark.parametrize(
    ("card", "name", "found"),
    [
        ("JTG_32", "Frigid Fluttering", "WW"),
        ("BLK_33", "Charge", "L"),
        ("MEG_4", "Jam-Packed", "G"),
        ("CRI_6", "Leafy Charge", "G"),
    ],
)
def test_searches_that_attach_to_the_attacker(card, name, found):
    t = attack(mon(card, "G"), name, bench=[FILLER], deck="GGGLLLWWW")
    assert (t.options, t.bounds) == ([found[0]] * 3, (0, len(found)))
    assert t.answer([*found]).p1.active.energy == ["G", *found]


@pytest.mark.parametrize(("card", "name"), [("PFL_10", "Jumping Shot"), ("PBL_20", "Aqua Return")])
def test_the_attacker_is_shuffled_in_with_its_cards(card, name):
    t = attack(mon(card, "WWW"), name, bench=[FILLER], deck=[])
    assert (t.p1.active.name, len(t.p1.deck), t.p1.discard, t.p2.prizes) == (FILLER, 4, [], 6)


@pytest.mark.parametrize(
    ("card", "name"), [("DRI_123", "Corrosive Sludge"), ("PBL_32", "Intense Kiss")]
)
def test_the_defender_is_discarded_a_turn_later_unless_it_left(card, name):
    against = side(mon(WALL, "W"), [FILLER])
    t = attack(card, name, against=against)
    assert t.p2.discard == []
    assert (t.end().p2.discard, t.p1.prizes) == ([WALL, "W"], 6)
    assert attack(card, name, against=against).retreat(FILLER).end().p2.bench == [WALL]


@pytest.mark.parametrize(
    ("card", "name"), [("MEG_80", "Shadowy Side Kick"), ("CRI_26", "Critical Slash")]
)
def test_a_knock_out_earns_a_turn_of_protection(card, name):
    t = attack(card, name, against=side(mon(FILLER, damage=60), [mon(WALL, "W")]))
    assert t.attack("Jet Headbutt").p1.damage == [0]
    t = attack(card, name, against=side(mon(WALL, "W")))
    assert t.attack("Jet Headbutt").p1.damage == [70]


@pytest.mark.parametrize(
    ("card", "attacker", "name", "damage"),
    [
        ("JTG_2", FILLER, "Rollout", 0),
        ("JTG_2", WALL, "Jet Headbutt", 70),
        ("WHT_46", "POR_27", "Static Shock", 0),
        ("WHT_46", "DRI_159", "Rolling Tackle", 50),
    ],
)
def test_harden_stops_only_small_hits(card, attacker, name, damage):
    t = attack(card, "Harden", against=side(armed(attacker, name)))
    assert t.attack(name).p1.damage == [damage]


@pytest.mark.parametrize(
    ("card", "partner", "evolution"),
    [("BLK_9", "Shelmet", "Escavalier"), ("WHT_8", "Karrablast", "Accelgor")],
)
def test_stimulated_evolution_needs_its_partner(card, partner, evolution):
    t = table(side(card, [partner], hand=[evolution]), turn=1)
    assert t.evolve(t.p1.active.name, evolution).p1.active.name == evolution
    t = table(side(card, hand=[evolution]), side(partner), turn=1)
    with refused("evolving-on-first-turn", "EVO.2"):
        t.evolve(t.p1.active.name, evolution)
