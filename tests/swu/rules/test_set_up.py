import pytest

from arbitro.kernel.events import CardDrawn, DeckShuffled, PlayerPickedAtRandom
from arbitro.kernel.intents import Choose, Concede
from arbitro.swu.intents import PassAction
from arbitro.swu.title import TITLE
from tests.support.random_games import new_game
from tests.support.swu_table import Table

CARDS = [f"SOR_{number}" for number in range(200, 230)]


def started(seed=0, base="SOR_023"):
    decks = (["SOR_010", base, *CARDS], ["SOR_005", "SOR_029", *CARDS])
    return Table(new_game(TITLE, decks, seed), {})


def resource_two(t):
    return t.send(Choose(tuple(option.pick() for option in t.decision.options[:2])))


def test_bases_and_leaders_start_in_play_with_the_leader_side_up():
    t = started()
    assert t.titles("p1", "base") == ["Command Center", "Darth Vader"]
    assert t.titles("p2", "base") == ["Administrator's Tower", "Luke Skywalker"]
    assert t.state.units() == []


def test_chance_picks_who_chooses_the_initiative_and_they_may_give_it_away():
    choosers = set()
    for seed in range(8):
        t = started(seed)
        (picked,) = t.events(PlayerPickedAtRandom)
        assert (t.asked, t.question, t.options) == (picked.player, "give-initiative", {"p1", "p2"})
        assert t.pick("p2").state.initiative == "p2"
        choosers.add(picked.player)
    assert choosers == {"p1", "p2"}


def test_each_player_shuffles_and_draws_six():
    t = started().pick("p1")
    assert [event.player for event in t.events(DeckShuffled)] == ["p1", "p2"]
    assert [(t.size(p, "hand"), t.size(p, "deck")) for p in ("p1", "p2")] == [(6, 24)] * 2


def test_the_initiative_holder_decides_first_on_mulligans_and_on_resources():
    t = started().pick("p2")
    assert (t.asked, t.question) == ("p2", "mulligan")
    assert (t.no().asked, t.question) == ("p1", "mulligan")
    assert (t.no().asked, t.question) == ("p2", "opening-resources")
    assert (resource_two(t).asked, t.question) == ("p1", "opening-resources")


def test_a_mulligan_shuffles_the_whole_hand_in_and_the_new_hand_must_be_kept():
    t = started().pick("p1").yes()
    assert [event.count for event in t.events(DeckShuffled)] == [30, 30, 30]
    drawn = [event.card.handle for event in t.events(CardDrawn)][-6:]
    assert [card.ref.handle for card in t.state.piles["p1"]["hand"]] == drawn
    assert (t.no().asked, t.question) == ("p1", "opening-resources")


def test_the_game_begins_with_two_ready_resources_each_and_the_initiative_holder_acting():
    t = resource_two(resource_two(started().pick("p2").no().no()))
    assert (t.state.round, t.state.phase, t.asked, t.question) == (1, "action", "p2", None)
    for player in ("p1", "p2"):
        assert (t.size(player, "hand"), t.size(player, "resources"), t.spent(player)) == (4, 2, 0)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_opening_resources_are_exactly_two(count):
    t = started().pick("p1").no().no()
    with t.refusing("out-of-range", "REF.4", "exactly 2", "exactamente 2"):
        t.send(Choose(tuple(option.pick() for option in t.decision.options[:count])))


def test_no_action_can_be_taken_during_set_up():
    t = started().pick("p1")
    with t.refusing("choice-pending", "REF.2", "pending question", "pregunta pendiente"):
        t.send(PassAction())


def test_a_player_may_concede_at_any_time():
    t = started().pick("p1").send(Concede(), "p2")
    assert (t.state.over, t.state.winner) == (True, "p1")


def test_colossus_draws_one_card_fewer():
    assert started(base="JTL_021").pick("p1").size("p1", "hand") == 5


def test_nabat_village_draws_three_more_forbids_the_mulligan_and_puts_three_back():
    t = started(base="JTL_028").pick("p1")
    assert (t.size("p1", "hand"), t.asked, t.question) == (9, "p2", "mulligan")
    resource_two(resource_two(t.no()))
    assert (t.question, t.decision.minimum, t.decision.maximum) == ("pick-put-on-bottom", 3, 3)
