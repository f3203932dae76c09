"""Trainers, Stadiums, Tools and announced Abilities (TRN, ABL)."""

from arbitro.pokemon.intents import UseStadium
from tests.support.pokemon_table import FILLER, mon, refused, side, table


def test_items_are_unlimited_and_then_discarded():
    t = table(side(mon("Snorlax", damage=100), hand=["Potion"] * 3))
    t.play("Potion").play("Potion").play("Potion")
    assert (t.p1.active.damage, t.p1.discard) == (10, ["Potion"] * 3)


def test_one_supporter_is_played_each_turn():
    t = table(side(hand=["Tierno"] * 2)).play("Tierno")
    with refused("supporter-already-played", "TRN.2"):
        t.play("Tierno")
    assert t.end().end().play("Tierno").p1.hand == [FILLER] * 7


def test_only_the_starting_player_has_no_supporter_on_the_first_turn():
    t = table(side(hand=["Tierno"]), side(hand=["Tierno"]), turn=1)
    with refused("supporter-on-first-turn", "TURN.3"):
        t.play("Tierno")
    assert t.end().play("Tierno").p2.discard == ["Tierno"]


def test_in_the_xy_era_a_supporter_may_be_played_on_the_first_turn():
    assert table(side(hand=["Tierno"]), turn=1, ruleset="xy").play("Tierno").p1.hand == [FILLER] * 3


def test_a_stadium_stays_until_another_replaces_it():
    t = table(side(hand=["Jamming Tower"]), side(hand=["Gravity Mountain"]))
    assert t.play("Jamming Tower").end().p1.stadium == ["Jamming Tower"]
    t.play("Gravity Mountain")
    assert (t.p1.discard, t.p1.stadium) == (["Jamming Tower"], [])
    assert t.p2.stadium == ["Gravity Mountain"]


def test_one_stadium_is_played_each_turn():
    t = table(side(hand=["Jamming Tower", "Gravity Mountain"])).play("Jamming Tower")
    with refused("stadium-already-played", "TRN.3"):
        t.play("Gravity Mountain")


def test_a_stadium_cannot_replace_one_of_the_same_name():
    with refused("same-stadium", "TRN.3"):
        table(side(hand=["Jamming Tower"]), side(stadium="Jamming Tower")).play("Jamming Tower")


def test_a_continuous_stadium_is_not_announced():
    t = table(side(stadium="Jamming Tower"))
    with refused("no-stadium-effect", "TRN.4"):
        t.act(UseStadium(t.state.stadium().ref))


def test_a_pokemon_holds_one_tool():
    t = table(side("Chespin", ["Weedle"], hand=["Handheld Fan"] * 2))
    t.play("Handheld Fan", on="Chespin")
    with refused("already-has-tool", "TRN.5"):
        t.play("Handheld Fan", on="Chespin")
    assert t.play("Handheld Fan", on="Weedle").p1["Weedle"].tools == ["Handheld Fan"]


def test_a_tool_and_nothing_else_is_played_onto_a_pokemon():
    t = table(side("Chespin", hand=["Handheld Fan", "Potion", "Weedle"]))
    with refused("tool-needs-pokemon", "TRN.5"):
        t.play("Handheld Fan")
    with refused("not-a-tool", "TRN.5"):
        t.play("Potion", on="Chespin")
    with refused("not-a-trainer", "TRN.1"):
        t.play("Weedle")


def test_an_item_lock_stops_tools_only_in_the_xy_era():
    def locked(ruleset):
        opponent = side("Snorlax", hand=["Handheld Fan"])
        return table(side("Budew"), opponent, ruleset=ruleset).attack("Itchy Pollen")

    assert locked("current").play("Handheld Fan", on="Snorlax").p2.active.tools == ["Handheld Fan"]
    with refused("cannot-be-played", "GOLD.1"):
        locked("xy").play("Handheld Fan", on="Snorlax")


def test_a_trainer_that_plainly_does_nothing_cannot_be_played():
    cards = ["Potion", "Switch", "Tierno", "Poké Pad", "Boss's Orders", "Crushing Hammer"]
    t = table(side(hand=cards, deck=[]))
    for card in cards:
        with refused("no-effect", "TRN.7"):
            t.play(card)


def test_a_search_with_no_match_is_legal_and_still_asked():
    t = table(side(hand=["Poké Pad"], deck=["R", "G"])).play("Poké Pad")
    assert (t.options, t.bounds) == ([], (0, 0))
    assert len(t.answer([]).events("DeckShuffled")) == 1


def test_a_search_for_a_kind_of_card_may_fail():
    t = table(side(hand=["Poké Pad"], deck=["Weedle", "G"])).play("Poké Pad")
    assert (t.options, t.bounds) == (["Weedle"], (0, 1))
    assert t.answer([]).p1.hand == []


def test_a_cost_is_paid_in_full_from_other_cards():
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=["Ultra Ball", "G"])).play("Ultra Ball")


def test_an_ability_works_from_the_bench_once_a_turn_for_each_pokemon():
    t = table(side(bench=["Drakloak", "Drakloak"])).use("Drakloak", "Recon Directive", FILLER)
    with refused("already-used", "ABL.3"):
        t.use("Drakloak", "Recon Directive")
    t.use("Drakloak 2", "Recon Directive", FILLER)
    assert (t.p1.hand, t.state.player) == ([FILLER] * 2, "p1")


def test_special_conditions_do_not_stop_an_ability():
    t = table(side(mon("Drakloak", conditions=["asleep"])))
    assert t.use("Drakloak", "Recon Directive", FILLER).p1.hand == [FILLER]


def test_only_your_own_pokemons_announced_abilities_are_used():
    t = table(side("Magcargo TEF_29"), side("Drakloak"))
    with refused("no-such-ability", "ABL.2"):
        t.use("Magcargo", "Lava Zone")
    with refused("not-your-pokemon", "TURN.1"):
        t.use("Drakloak", "Recon Directive")


def test_a_pending_question_comes_before_any_other_action():
    with refused("choice-pending", "REF.2"):
        table(side(hand=["Poké Pad"])).play("Poké Pad").end()
