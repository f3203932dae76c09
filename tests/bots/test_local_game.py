import runpy
from random import Random

import pytest

from arbitro.bots import (
    Choose,
    Concede,
    IllegalIntentError,
    LocalGame,
    UnplayableDeckError,
    at_random,
    play_out,
)
from arbitro.kernel.redaction import cards_in
from arbitro.replay.titles import title_named
from tests.support.python_examples import DOCS, run_examples

MATCHUPS = [("swu", "luke", "vader"), ("pokemon", "dragapult", "mega-lucario")]


@pytest.fixture
def game():
    return LocalGame("swu", "luke", "vader", seed=1)


@pytest.mark.parametrize("matchup", MATCHUPS)
def test_a_seed_decides_the_whole_game(matchup):
    games = [LocalGame(*matchup, seed=seed) for seed in (1, 1, 2)]
    assert all(play_out(game, at_random, at_random, seed=1).over for game in games)
    first, again, other = (game.view("p1") for game in games)
    assert first == again != other


@pytest.mark.parametrize("matchup", MATCHUPS)
def test_a_copy_at_any_decision_is_independent_and_has_the_same_future(matchup):
    game, rng = LocalGame(*matchup, seed=3), Random(3)
    for _ in range(40):
        seat, twin = game.waiting_on[0], game.copy()
        view = game.view(seat)
        assert game.legal_intents(seat) == [listed.intent for listed in view.legal_intents]
        intent = at_random(view, rng)
        twin.apply(seat, intent)
        assert game.view(seat) == view
        game.apply(seat, intent)
        assert game.view(seat) == twin.view(seat)


def test_a_view_has_nothing_of_the_other_hand_or_of_either_deck(game):
    rng = Random(1)
    while not game.view("p1").board.sides[1].hand.size:
        game.apply(game.waiting_on[0], at_random(game.view(game.waiting_on[0]), rng))
    board = game.view("p1").board
    mine, theirs = board.sides
    assert (len(mine.hand.cards), theirs.hand.size) == (6, 6)
    assert theirs.hand.cards == theirs.deck.cards == mine.deck.cards == ()
    assert not any(card.sight for card in cards_in(board))
    with pytest.raises(ValueError, match="a seat is p1 or p2"):
        game.view("judge")


def test_an_illegal_intent_is_explained_and_changes_nothing(game):
    seat = game.waiting_on[0]
    before = game.view(seat)
    with pytest.raises(IllegalIntentError, match=r"\w+ \w+") as caught:
        game.apply(seat, Choose())
    assert caught.value.code
    assert game.view(seat) == before


def test_a_game_that_is_over_waits_on_nobody(game):
    game.apply("p2", Concede())
    assert (game.waiting_on, game.standing.winner) == ((), "p1")


def test_a_deck_may_be_the_text_of_a_list(game):
    text = title_named("swu").starter_decks()["luke"]
    assert LocalGame("swu", text, "Vader", seed=1).view("p1") == game.view("p1")


@pytest.mark.parametrize(
    ("deck", "cause"), [("lukas", "one of .*dragapult"), ("4 Dreepy TWM 128", "60")]
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_cause(deck, cause):
    with pytest.raises(UnplayableDeckError, match=f"p2: .*{cause}"):
        LocalGame("pokemon", "dragapult", deck)


def test_the_manuals_example_plays_a_whole_game():
    assert run_examples("bots.md")["game"].standing.over


def test_the_example_bot_beats_random_play(capsys):
    runpy.run_path(str(DOCS / "examples/bot.py"), run_name="__main__")
    assert int(capsys.readouterr().out.split()[3]) >= 8
