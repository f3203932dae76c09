"""Where a card's text sets a rule aside (GOLD.1)."""

import pytest

from tests.support.pokemon_table import (
    FILLER,
    HEADS,
    TAILS,
    WALL,
    YES,
    mon,
    refused,
    side,
    table,
)


def test_an_ability_may_allow_an_attack_in_the_first_turn():
    t = table(side(mon("Meloetta ex BLK_44", "P")), turn=1)
    assert t.attack("Echoed Voice").p2.damage == [30]


def test_a_retreat_that_fails_costs_no_energy_and_is_spent():
    def flipping(coin):
        goodra = side("Goodra CRI_68", ["Goodra CRI_68"])
        return table(side(mon(WALL, "W"), ["Snorlax"]), goodra).retreat("Snorlax", coin)

    t = flipping(HEADS)
    assert (t.p1.active.name, t.p1.discard) == ("Snorlax", ["W"])
    t = flipping(TAILS)
    assert (t.p1.active.name, t.p1.discard) == (WALL, [])
    with refused("already-retreated", "RET.1"):
        t.retreat("Snorlax")


def test_a_second_tool_goes_when_the_ability_that_allowed_it_does():
    rotom = mon("Rotom ex PFL_29", tool="Air Balloon")
    t = table(side(rotom, hand=["Hero's Cape", "Rescue Board"])).play("Hero's Cape", on="Rotom ex")
    with refused("already-has-tool", "TRN.5"):
        t.play("Rescue Board", on="Rotom ex")
    fan = mon("Fan Rotom", tool="Air Balloon")
    t = table(side(fan, ["Rotom ex PFL_29"], hand=["Rescue Board", "Scoop Up Cyclone"]))
    t.play("Rescue Board", on="Fan Rotom").play("Scoop Up Cyclone", "Rotom ex", "Air Balloon")
    assert t.p1.active.tools == ["Rescue Board"]


def test_counters_that_cannot_move_leave_an_ability_without_effect():
    t = table(side(mon("Munkidori", "D", damage=30)), side(bench=["Patrat CRI_70"]))
    with refused("no-effect", "TRN.7"):
        t.use("Munkidori", "Adrena-Brain")


def test_an_ability_used_from_the_hand_shows_the_card_and_is_none_in_play():
    t = table(side(hand=["Klinklang SCR_101"])).use("Klinklang", "Emergency Rotation")
    assert (t.p1.bench, len(t.events("CardsRevealed"))) == (["Klinklang"], 1)
    with refused("no-such-ability", "ABL.2"):
        t.use("Klinklang", "Emergency Rotation")
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=["Klinklang SCR_101"]), side("Snorlax")).use(
            "Klinklang", "Emergency Rotation"
        )


def test_an_ability_works_from_the_deck_only_when_the_opponent_discards_it():
    deck = ["Ferrothorn CRI_63", *[FILLER] * 9]
    t = table(side(mon("Sizzlipede PBL_9", "R")), side(deck=deck)).attack("Controlled Burn")
    assert t.p1.discard == [FILLER] * 8
    t = table(side(hand=["Hole-Digging Shovel"], deck=deck)).play("Hole-Digging Shovel")
    assert t.p2.discard == []


def test_a_borrowed_supporter_is_not_played_and_stays_where_it_is():
    t = table(side(mon("Mr. Mime TEF_63", "P")), side(hand=["Picnicker", "Potion"]))
    t.attack("Look-Alike Show", "Picnicker", HEADS)
    assert (len(t.p1.hand), t.p2.hand) == (4, [FILLER, "Picnicker", "Potion"])
    assert t.events("TrainerPlayed") == []


@pytest.mark.parametrize(("top", "drawn"), [("Caretaker", 2), ("Hassel", 0), ("Roller Skates", 0)])
def test_a_borrowed_supporter_keeps_its_condition_and_leaves_the_attacker_be(top, drawn):
    own = side(mon("Ninetales MEG_20", "R"), deck=[top, *"GGG"], stadium="Community Center")
    t = table(own).attack("Supernatural Shapeshifter")
    assert (t.p1.hand, t.p1.discard, t.p1.active.name) == (["G"] * drawn, [top], "Ninetales")


def test_drawing_from_the_bottom():
    t = table(side(mon("Rabsca ex", "G"), deck="GRWLP")).attack("Upside-Down Draw")
    assert (t.p1.hand, t.p1.deck) == ([*"LPW"], [*"GR"])


def test_a_card_swapped_with_the_top_of_the_deck_is_seen_by_nobody_else():
    t = table(side("Gumshoos MEG_110", hand="RW", deck="GL"))
    t.use("Gumshoos", "Evidence Gathering", "W")
    (put,) = t.events("CardPutInDeck")
    assert (t.p1.hand, t.p1.deck, put.card.handle_for("p2")) == ([*"GR"], [*"WL"], 0)


def test_a_pokemon_may_return_to_the_hand_with_its_lower_stages_alone():
    crobat = mon("Team Rocket's Crobat ex", "DD", tool="Air Balloon", under=["Team Rocket's Zubat"])
    t = table(side(crobat, ["Snorlax"])).attack("Assassin's Return", YES)
    assert t.p1.hand == ["Team Rocket's Crobat ex", "Team Rocket's Zubat"]
    assert t.p1.discard == ["Air Balloon", "D", "D"]


def test_any_special_condition_may_be_chosen_even_one_that_is_there():
    t = table(side(mon("Grafaiai MEG_92", "DD")), side(mon(WALL, conditions=["confused"])))
    assert len(t.attack("Miraculous Paint", HEADS).options) == 5
    assert t.answer("paralyzed").p2.active.conditions == ["paralyzed"]


@pytest.mark.parametrize(("second", "attached"), [("F", "FR"), ([], "R")])
def test_one_of_each_type_needs_only_the_first(second, attached):
    t = table(side("Infernape TWM_33", hand="RRFW")).use("Infernape", "Pyro Dance", "R")
    assert t.options == ["F"]
    assert t.answer(second).p1.active.energy == [*attached]
