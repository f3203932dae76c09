"""Attacks that no recorded case covers, with values from their text."""

import pytest

from tests.support.pokemon_attacks import attack
from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    NO,
    TAILS,
    YES,
    armed,
    mon,
    refused,
    side,
    table,
)

H, T = HEADS, TAILS


@pytest.mark.parametrize(
    ("card", "name", "answers", "own", "defender", "damage"),
    [
        ("ASC_132", "Scarring Shout", [], {}, mon("MEG_77", damage=20), 20 + 140),
        ("ASC_116", "Somersault Dive", [], {"stadium": "Jamming Tower"}, None, 260),
        ("ASC_84", "Energized Balloon", [], {}, None, 60),
        ("ASC_51", "Snow Coating", [], {}, mon("MEG_77", damage=70), 140),
        ("BLK_59", "Cursed Slug", [], {}, None, 240),
        ("SSP_111", "Coordinated Throwing", [], {"bench": ["Skitty", "Braixen"]}, None, 40),
        ("TEF_74", "Cosmic Beatdown", [], {"bench": ["Skitty", "Braixen"]}, None, 60),
        ("TWM_9", "Coordinated Strike", [], {"bench": ["Skitty"]}, None, 20),
        ("TWM_40", "Dynamic Blaze", [], {}, None, 280),
        ("TWM_40", "Dynamic Blaze", [], {}, "Mega Kangaskhan ex", 140),
        ("TWM_123", "Steel Burst", [], {}, None, 50),
        ("TEF_60", "Tricolor Pump", [["R", "G"]], {"hand": "RGW"}, None, 120),
        ("POR_55", "Sonic Ripper", [], {}, None, 220),
        ("POR_11", "Feather Shot", [], {}, None, 90),
        ("XY_52", "Continuous Tumble", [H, H, T], {}, None, 60),
        ("XY_98", "Double Hit", [H, T], {}, None, 30),
        ("XY_101", "Second Bite", [], {}, mon("MEG_77", damage=30), 30 + 40),
        ("DRI_87", "Gemstone Mimicry", ["Jet Headbutt"], {}, None, 70),
        ("DRI_87", "Gemstone Mimicry", [], {}, "Snorlax", 0),
        ("DRI_93", "Try to Imitate", [H, "Jet Headbutt"], {}, None, 70),
        ("DRI_93", "Try to Imitate", [T], {}, None, 0),
    ],
)
def test_damage(card, name, answers, own, defender, damage):
    t = attack(card, name, *answers, against=defender and side(defender), **own)
    assert (t.p2.active.damage, t.state.player) == (damage, "p2")


@pytest.mark.parametrize(
    ("card", "name", "answers", "own", "hand"),
    [
        ("ASC_67", "Fast Flight", [], {"hand": "R", "turn": 1}, [FILLER] * 5),
        ("MEG_105", "Quick Gift", ["R"], {"deck": "RG", "turn": 1}, ["R"]),
        ("XY_72", "Nasty Plot", ["G"], {"deck": "RG"}, ["G"]),
        ("JTG_123", "Fruit Bearing", ["R"], {"hand": "R"}, [FILLER] * 3),
        ("JTG_123", "Fruit Bearing", [], {}, []),
        ("JTG_124", "Beckon", [], {"discard": ["Tierno", "Potion"]}, ["Tierno"]),
        ("SCR_57", "Dangle Tail", [], {"discard": ["Weedle", "R"]}, ["Weedle"]),
        ("DRI_17", "Energy Loop", [], {}, ["G"]),
        ("MEG_25", "Backfire", [], {}, ["R", "R"]),
        ("PFL_19", "Gather Strength", [["R", "R"]], {"deck": "RRG"}, ["R", "R"]),
        ("SFA_50", "Colorful Catch", ["R", "G", []], {"deck": "RRG"}, ["G", "R"]),
        ("TEF_47", "Lucky Find", ["Potion"], {"deck": ["Potion", "R"]}, ["Potion"]),
        (
            "WHT_19",
            "Licking Catch",
            [["R", "Braixen"]],
            {"deck": ["R", "Braixen"]},
            ["Braixen", "R"],
        ),
    ],
)
def test_cards_put_into_the_hand(card, name, answers, own, hand):
    t = attack(card, name, *answers, **own)
    assert (t.p1.hand, t.state.player) == (hand, "p2")


def test_ancient_seaweed_counts_the_opponents_discarded_items():
    defender = side(discard=["Potion", "Switch", "Air Balloon"])
    assert attack("BLK_22", "Ancient Seaweed", against=defender).p2.damage == [60]


def test_revenge_needs_a_hops_pokemon_lost_to_damage():
    def revenge(lost):
        victims = side(mon(lost, damage=40), [armed("ASC_96", "Horrifying Revenge")])
        t = table(side(mon("Dragapult ex", "R")), victims).attack("Jet Headbutt")
        return t.attack("Horrifying Revenge").p1.damage

    assert (revenge("Hop's Wooloo"), revenge("Skitty")) == ([130], [30])


def test_settle_the_score_counts_last_turns_prizes():
    victims = side(mon("Meowth ex", damage=160), [armed("ASC_122", "Settle the Score")])
    t = table(side(mon("Dragapult ex", "R")), victims).attack("Jet Headbutt")
    assert t.attack("Settle the Score").p1.damage == [80 + 2 * 60]


@pytest.mark.parametrize(
    ("card", "name", "counters"),
    [("DRI_146", "Strong Bash", 5), ("SSP_151", "Ready to Ram", 6), ("TEF_99", "Repulsor Axe", 8)],
)
def test_a_counterattack_waits_for_the_opponents_turn(card, name, counters):
    t = attack(card, name, against=side(mon("Dudunsparce TEF_129", "RRR", tool="Hero's Cape")))
    before = t.p2.active.damage
    dealt = t.attack("Land Crush").p1.active.damage
    assert t.p2.active.damage - before == (dealt if name == "Strong Bash" else 10 * counters)


def test_the_opponent_chooses_what_tighten_up_discards():
    t = attack("BLK_59", "Tighten Up", against=side(hand="RGW"))
    assert (t.asked.player, t.answer(["R", "W"]).p2.discard) == ("p2", ["R", "W"])


@pytest.mark.parametrize(("coin", "prizes"), [(H, 4), (T, 6)])
def test_thump_thump_boom_hurts_its_user_whatever_the_coin(coin, prizes):
    t = attack("JTG_48", "Thump-Thump Boom", coin, against=side(bench=["Skitty"]), bench=["Weedle"])
    assert (t.p1.prizes, t.p2.prizes) == (prizes, 5)


def test_scorching_earth_locks_stadiums_after_discarding_the_opponents():
    t = attack(
        "MEG_31", "Scorching Earth", against=side(stadium="Jamming Tower", hand=["Battle Cage"])
    )
    with refused("cannot-be-played", "GOLD.1"):
        t.play("Battle Cage")
    assert attack("MEG_31", "Scorching Earth", stadium="Jamming Tower").p1.stadium


def test_soul_destroyer_knocks_out_each_with_50_hp_or_less():
    t = attack("POR_53", "Soul Destroyer", against=side(bench=["Fletchling", "Chespin", "Weedle"]))
    assert (t.p2.bench, t.p1.prizes) == (["Chespin"], 4)


def test_attacks_that_repeat_for_each_heads():
    assert len(attack("POR_45", "Wreak Havoc", H, H, T).p2.discard) == 2
    defender = side(mon("Dragapult ex", "RRG"))
    assert attack(
        "PRE_82", "Hyper Whirlpool", H, H, T, ["R", "G"], against=defender
    ).p2.discard == [*"GR"]


def test_goad_n_grab_hits_whatever_the_opponent_brings_up():
    t = attack("SCR_96", "Goad 'n' Grab", against=side("Skitty", ["Weedle", "Dragapult ex"]))
    assert (t.asked.player, t.answer("Dragapult ex").p2.damage) == ("p2", [160, 0, 0])


def test_prism_charge_attaches_different_types_to_tera_pokemon():
    t = attack("SSP_161", "Prism Charge", "R", bench=["Dragapult ex", "Skitty"], deck="RRG")
    assert t.options == ["G"]
    assert t.answer("G", []).p1["Dragapult ex"].energy == ["G", "R"]


@pytest.mark.parametrize(("defender", "left"), [("Dragapult ex", []), ("Snorlax", ["R"])])
def test_fully_singe_reaches_only_a_pokemon_ex(defender, left):
    assert (
        attack("SSP_137", "Fully Singe", against=side(mon(defender, "R"))).p2.active.energy == left
    )


def test_crimson_blaster_discards_only_fire():
    t = attack("SSP_34", "Crimson Blaster", against=side(bench=["MEG_77"]))
    assert (t.p1.active.energy, t.p2.damage) == (["W"], [0, 180])


def test_crushing_pulse_discards_items_and_tools():
    t = attack("SSP_61", "Crushing Pulse", against=side(hand=["Potion", "Air Balloon", "Tierno"]))
    assert t.p2.discard == ["Air Balloon", "Potion"]


def test_law_of_the_underworld_hits_abilities_on_both_sides():
    t = attack(
        "SSP_83", "Law of the Underworld", bench=["Drakloak"], against=side(bench=["Munkidori"])
    )
    assert (t.p1.damage, t.p2.damage) == ([0, 60], [0, 60])


def test_attacks_that_move_the_defenders_energy():
    defender = side(mon("Dragapult ex", "RG"), ["Skitty"])
    assert attack("SSP_39", "Upthrusting Horns", YES, against=defender).p2.hand == [FILLER, *"GR"]
    assert attack("TEF_104", "Tricky Steps", YES, "G", against=defender).p2["Skitty"].energy == [
        "G"
    ]
    assert attack("TEF_104", "Tricky Steps", NO, against=defender).p2["Skitty"].energy == []


def test_attacks_that_bench_from_the_deck():
    assert attack("TWM_9", "Quick Sign", [FILLER] * 2, turn=1).p1.bench == [FILLER] * 2
    assert attack("TWM_46", "Inviting Kiss", FILLER, bench=["Skitty"]).p1[FILLER].energy == ["W"]


def test_scream_is_only_for_the_first_turn_of_the_player_who_goes_second():
    with refused("attack-condition-not-met", "ATK.1"):
        attack("TWM_94", "Scream", turn=4)
    with refused("cannot-be-played", "GOLD.1"):
        attack("TWM_94", "Scream", turn=2, against=side(hand=["Tierno"])).play("Tierno")


def test_all_of_a_benched_pokemons_counters_are_moved():
    t = attack("WHT_40", "Extended Damagriiigus", bench=[mon("Snorlax", damage=90)])
    assert (t.p1.damage, t.p2.damage) == ([0, 0], [90])


def test_astonish_shuffles_a_random_card_away_after_showing_it():
    t = attack("XY_54", "Astonish", "face-down:2", against=side(hand="RG", deck="WW"))
    assert (t.p2.hand, t.p2.deck, len(t.events("CardsRevealed"))) == ([*"RW"], [*"WG"], 1)


@pytest.mark.parametrize(("answer", "shuffles"), [(YES, 1), (NO, 0)])
def test_mine_looks_and_may_shuffle(answer, shuffles):
    t = attack("XY_58", "Mine", answer)
    assert (len(t.events("CardsLookedAt")), len(t.events("DeckShuffled"))) == (1, shuffles)


def test_earthquake_damages_your_own_bench():
    assert attack("XY_59", "Earthquake", bench=["Skitty", "Dragapult ex"]).p1.damage == [0, 10, 0]


@pytest.mark.parametrize(("top", "discard"), [("F", []), ("R", ["R"])])
def test_dig_out_keeps_only_fighting_energy(top, discard):
    t = attack("XY_60", "Dig Out", deck=[top, "G"])
    assert (t.p1.discard, len(t.p1.active.energy)) == (discard, 2 - len(discard))


def test_bother_locks_supporters_on_heads():
    with refused("cannot-be-played", "GOLD.1"):
        attack("XY_71", "Bother", H, against=side(hand=["Tierno"])).play("Tierno")


def test_darkness_blade_rests_on_tails():
    with refused("attack-forbidden", "ATK.1"):
        attack("XY_78", "Darkness Blade", T).end().attack("Oblivion Wing")


def test_attacks_that_help_the_bench():
    assert attack("XY_78", "Oblivion Wing", bench=["Skitty"], discard="DR").p1["Skitty"].energy == [
        "D"
    ]
    assert attack("XY_91", "Massage", bench=[mon("Snorlax", damage=90)]).p1.damage == [0, 30]
    t = attack("XY_96", "Geomancy", "Y", "Y", bench=["Skitty", "Weedle"], deck="YYY")
    assert (t.p1["Skitty"].energy, t.p1["Weedle"].energy) == (["Y"], ["Y"])
