from dataclasses import replace

import pytest

from arbitro.kernel.chance import commitment
from arbitro.kernel.events import GameEnded, GamePaused
from arbitro.kernel.game import Game, RefereeError, RequestIdReusedError
from arbitro.kernel.history import Command
from arbitro.kernel.messages import CardRef
from arbitro.kernel.redaction import redact
from arbitro.kernel.remedies import (
    GameReopened,
    GameResumed,
    GameRewound,
    Move,
    NoteMade,
    PenaltyGiven,
    PenaltyWithdrawn,
    ResultDeclared,
    StateCorrected,
)
from arbitro.kernel.state import snapshot
from arbitro.swu.intents import PassAction
from tests.support.random_games import pending, play_until, starter_game
from tests.support.remedied_games import JUDGE, REASON, events_of, remedy


@pytest.fixture
def game():
    return play_until(starter_game("swu"), lambda game: game.state.quiet)


def test_nothing_is_played_between_a_pause_and_its_end(game):
    assert remedy(game, GameResumed).code == "game-not-paused"
    remedy(game, GamePaused)
    assert remedy(game, GamePaused).code == "game-paused"
    assert game.play(pending(game).player, PassAction()).code == "game-paused"
    remedy(game, GameResumed)
    assert isinstance(game.play(pending(game).player, PassAction()), Command)


def test_a_judge_can_resume_a_game_that_the_referee_paused(game):
    broken = Game(replace(game.title, act=None), game.commands)
    with pytest.raises(RefereeError):
        broken.play(pending(game).player, PassAction())
    mended = Game(game.title, broken.commands)
    remedy(mended, GameResumed)
    assert isinstance(mended.play(pending(game).player, PassAction()), Command)


@pytest.mark.parametrize(
    ("players", "penalty", "ending"),
    [
        (("p1",), "caution", None),
        (("p1", "p2"), "warning", None),
        (("p1",), "game-loss", GameEnded("p2", "game-loss")),
        (("p2",), "match-loss", GameEnded("p1", "match-loss")),
        (("p2",), "disqualification", GameEnded("p1", "disqualification")),
        (("p1", "p2"), "game-loss", GameEnded(None, "double-game-loss")),
    ],
)
def test_a_game_loss_or_worse_ends_the_game(game, players, penalty, ending):
    assert events_of(remedy(game, PenaltyGiven, players, penalty))[1:] == [ending] * bool(ending)


@pytest.mark.parametrize(
    ("kind", "players", "penalty", "code"),
    [
        (PenaltyGiven, (), "warning", "which-players"),
        (PenaltyGiven, ("p1", "p1"), "game-loss", "which-players"),
        (PenaltyGiven, ("p1",), "double-prize", "no-such-penalty"),
        (PenaltyWithdrawn, ("p1",), "warning", "not-penalised"),
    ],
)
def test_a_penalty_that_makes_no_sense_is_refused(game, kind, players, penalty, code):
    assert remedy(game, kind, players, penalty).code == code


def test_a_game_loss_overturned_on_appeal_leaves_the_game_as_it_was(game):
    before = snapshot(game.state)
    remedy(game, PenaltyGiven, ("p1",), "game-loss")
    remedy(game, PenaltyWithdrawn, ("p1",), "game-loss")
    assert game.state.over
    remedy(game, GameReopened)
    assert snapshot(game.state) | {"pending": 0} == before | {"pending": 0}


def test_a_result_can_be_replaced_but_a_later_penalty_leaves_it(game):
    remedy(game, ResultDeclared, "p1")
    remedy(game, ResultDeclared, "p2")
    remedy(game, PenaltyGiven, ("p2",), "game-loss")
    assert (game.state.winner, game.state.ended_by) == ("p2", "ruling")


def test_players_learn_who_acted_but_not_why_unless_it_is_announced():
    assert redact(GameRewound(JUDGE, REASON, 9), "p1") == GameRewound(JUDGE, "", 9)
    assert redact(NoteMade(JUDGE, REASON), "spectator").reason == ""
    assert redact(NoteMade(JUDGE, REASON, announced=True), "spectator").reason == REASON
    correction = StateCorrected(JUDGE, REASON, moves=(Move(CardRef(3), "deck"),))
    assert redact(correction, "p2") == StateCorrected(JUDGE, "")


def test_a_retried_remedy_is_carried_out_once_even_after_a_restart(game):
    game.play(pending(game).player, PassAction())
    first = game.remedy(GameRewound(JUDGE, REASON), "r1")
    restarted = Game(game.title, game.commands)
    assert restarted.remedy(GameRewound(JUDGE, REASON), "r1") == first
    with pytest.raises(RequestIdReusedError):
        restarted.remedy(NoteMade(JUDGE, REASON), "r1")
    assert restarted.remedy(NoteMade("Floor judge", REASON), "r1") != first


def test_a_correction_that_is_refused_half_way_changes_nothing(game):
    before, version = snapshot(game.state), game.version
    in_hand, base = game.state.piles["p1"]["hand"][0], game.state.bases["p1"]
    moves = (Move(in_hand.ref, "discard"), Move(base.ref, "hand"))
    assert remedy(game, StateCorrected, moves=moves).code == "cannot-go-there"
    assert (snapshot(game.state), game.version) == (before, version)


def test_a_correction_needs_a_quiet_point_a_real_card_and_something_to_do(game):
    assert remedy(game, StateCorrected).code == "empty-correction"
    assert remedy(game, StateCorrected, moves=(Move(CardRef(999), "hand"),)).code == "no-such-card"
    assert remedy(starter_game("swu"), StateCorrected, shuffles=("p1",)).code == "mid-action"


def test_a_fork_has_the_same_past_and_a_future_of_its_own(game):
    secret, at = b"another secret", game.commands[0].last_sequence
    fork = game.fork("fork", secret, at + 1)
    created = fork.created
    assert (created.sandbox, created.forked_from, created.forked_at) == (True, game.id, at)
    assert (created.commitment, fork.commands[0].secret) == (commitment(secret), secret)
    assert snapshot(fork.state) == snapshot(game.state_at(at)) | {"sandbox": True}
    play_until(fork, lambda game: game.state.quiet)
    assert snapshot(fork.state)["piles"] != snapshot(game.state)["piles"]
