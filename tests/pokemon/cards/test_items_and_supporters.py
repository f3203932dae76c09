"""Items and Supporters with a condition or a lasting effect, with values from their text."""

import pytest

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

NS_TEAM = ["N's Darmanitan", "N's Zoroark ex", "N's Vanilluxe", "N's Klinklang", "N's Zekrom"]


def after_losing(pokemon, card, **own):
    """Player 2 is to act, holding the card and the turn's draw."""
    theirs = side(mon(pokemon, damage=30), ["Snorlax"], hand=[card], **own)
    return table(side(mon(WALL, "WR")), theirs).attack("Jet Headbutt")


@pytest.mark.parametrize("card", ["Hassel", "Rust Syndicate Grunt", "Team Rocket's Archer"])
def test_a_card_for_after_a_knock_out_is_refused_without_one(card):
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=[card]), side(mon(WALL, "W"))).play(card)


def test_hassel_takes_three_of_the_top_eight():
    t = after_losing("Weedle", "Hassel", deck="WGGGGGGGRP").play("Hassel")
    assert (t.options, t.bounds) == ([*"GGGGGGGR"], (1, 3))
    assert t.answer([*"GGR"]).p2.hand == [*"GGRW"]


def test_the_grunt_discards_an_energy():
    t = after_losing("Weedle", "Rust Syndicate Grunt").play("Rust Syndicate Grunt", "R")
    assert (t.p1.active.energy, t.p1.discard) == (["W"], ["R"])


def test_archer_avenges_only_team_rocket():
    t = after_losing("Team Rocket's Blipbug", "Team Rocket's Archer").play("Team Rocket's Archer")
    assert (len(t.p2.hand), len(t.p1.hand)) == (5, 3)
    with refused("requirement-not-met", "TRN.6"):
        after_losing("Weedle", "Team Rocket's Archer").play("Team Rocket's Archer")


@pytest.mark.parametrize("card", ["Cassiopeia", "Gladion's Final Battle"])
def test_a_card_that_must_be_the_last_in_the_hand(card):
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=[card, "R"])).play(card)


def test_cassiopeia_finds_any_two_cards_unseen():
    t = table(side(hand=["Cassiopeia"], deck="GRW")).play("Cassiopeia")
    assert (t.bounds, t.answer([*"GW"]).p1.hand, t.events("CardsRevealed")) == ((1, 2), [*"GW"], [])


@pytest.mark.parametrize(
    ("card", "attacker", "attack", "defender", "damage"),
    [
        ("Gladion's Final Battle", "Farfetch'd", "Slash", "Snorlax", 110),
        ("Gladion's Final Battle", WALL, "Jet Headbutt", "Snorlax", 70),
        ("Black Belt's Training", WALL, "Jet Headbutt", WALL, 110),
        ("Black Belt's Training", WALL, "Jet Headbutt", "Snorlax", 70),
    ],
)
def test_more_damage_this_turn(card, attacker, attack, defender, damage):
    t = table(side(mon(attacker, "W"), hand=[card]), side(defender))
    assert t.play(card).attack(attack).p2.damage == [damage]


def test_anthea_and_concordia_need_the_whole_team_and_give_three_more_prizes():
    def with_bench(bench):
        own = side(mon("N's Reshiram", "RRLW"), bench, hand=["Anthea & Concordia"])
        return table(own, side("Weedle", ["Snorlax"])).play("Anthea & Concordia")

    assert with_bench(NS_TEAM).attack("Virtuous Flame").p1.prizes == 2
    with refused("requirement-not-met", "TRN.6"):
        with_bench(NS_TEAM[1:])


@pytest.mark.parametrize(
    ("attacker", "attack", "left"), [(WALL, "Jet Headbutt", 4), ("Farfetch'd", "Slash", 5)]
)
def test_briar_gives_a_tera_pokemon_one_more_prize(attacker, attack, left):
    theirs = side(mon("Weedle", damage=10), ["Snorlax"], prizes=2)
    t = table(side(mon(attacker, "W"), hand=["Briar"]), theirs)
    assert t.play("Briar").attack(attack).p1.prizes == left


def test_roxie_holds_the_opponents_poisoned_pokemon_for_one_turn():
    theirs = side(mon(WALL, "W", conditions=["poisoned"]), ["Snorlax"])
    t = table(side(hand=["Roxie's Performance"]), theirs).play("Roxie's Performance").end()
    with refused("retreat-forbidden", "RET.3"):
        t.retreat("Snorlax")
    assert t.end().end().retreat("Snorlax").p2.active.name == "Snorlax"


def test_jasmine_guards_in_the_opponents_next_turn_only():
    t = table(side(mon(WALL, "W"), hand=["Jasmine's Gaze"]), side(mon(WALL, "W")))
    t.play("Jasmine's Gaze").attack("Jet Headbutt").attack("Jet Headbutt")
    assert (t.p1.damage, t.p2.damage) == ([40], [70])
    assert t.end().attack("Jet Headbutt").p1.damage == [110]


@pytest.mark.parametrize(("held", "kept"), [("", 4), ("R", 0)])
def test_amarys_costs_a_hand_of_five_at_the_end_of_the_turn(held, kept):
    t = table(side(hand=["Amarys", *held])).play("Amarys")
    assert (len(t.p1.hand), len(t.end().p1.hand)) == (4 + len(held), kept)


@pytest.mark.parametrize(("coin", "cards"), [(HEADS, 4), (TAILS, 2)])
def test_picnicker(coin, cards):
    assert table(side(hand=["Picnicker"])).play("Picnicker", coin).p1.hand == [FILLER] * cards


def test_chill_teaser_toy_is_for_the_second_players_first_turn():
    sides = side(hand=["Chill Teaser Toy"]), side(bench=[mon("Snorlax", "R")])
    assert table(*sides, turn=2).play("Chill Teaser Toy").p2.hand == ["R"]
    with refused("requirement-not-met", "TRN.6"):
        table(*sides, turn=1).play("Chill Teaser Toy")


def test_energy_search_pro_takes_one_of_each_type():
    t = table(side(hand=["Energy Search Pro"], deck="GGRW")).play("Energy Search Pro", "G")
    assert t.options == [*"RW"]
    assert t.answer("R", "W", []).p1.hand == [*"GRW"]


def test_reboot_pod_with_too_little_energy_lets_the_player_choose():
    own = side("Miraidon SSP_69", ["Iron Crown ex", "Snorlax"], hand=["Reboot Pod"], discard="R")
    t = table(own).play("Reboot Pod")
    assert t.options == ["Iron Crown ex", "Miraidon"]
    assert (t.answer("Iron Crown ex").p1["Iron Crown ex"].energy, t.p1.active.energy) == (["R"], [])


def test_ogres_mask_keeps_everything_on_the_new_ogerpon():
    old, new = "Teal Mask Ogerpon ex", "Wellspring Mask Ogerpon ex"
    own = side(
        mon(old, "G", damage=50, conditions=["confused"]), hand=["Ogre's Mask"], discard=[new]
    )
    t = table(own).play("Ogre's Mask")
    active = t.p1.active
    assert (active.name, active.energy, active.damage) == (new, ["G"], 50)
    assert (active.conditions, t.p1.discard) == (["confused"], ["Ogre's Mask", old])


@pytest.mark.parametrize(("swap", "hand", "prize"), [(YES, "G", "R"), (NO, "R", "G")])
def test_bother_bot_leaves_one_prize_face_up(swap, hand, prize):
    card = "Team Rocket's Bother-Bot"
    t = table(side(hand=[card]), side(hand="R", prizes="WGW")).play(card, "face-down:2", swap)
    assert (t.p2.hand, t.p2.face_up_prizes, t.p2.prizes) == ([hand], [prize], 3)


@pytest.mark.parametrize(("stadium", "discard"), [("Community Center", []), (None, ["Caretaker"])])
def test_caretaker_goes_back_into_the_deck_at_the_community_center(stadium, discard):
    t = table(side(hand=["Caretaker"], stadium=stadium)).play("Caretaker")
    assert (t.p1.hand, t.p1.discard, len(t.p1.deck)) == ([FILLER] * 2, discard, 9 - len(discard))
