"""Takes a match as far as it goes by itself, after any request, deadline or change to a game."""

from collections.abc import Iterable, Sequence
from typing import Any

from arbitro.kernel.events import GamePaused, OvertimeExpired, TimeCalled
from arbitro.kernel.game import Game
from arbitro.kernel.history import Command
from arbitro.kernel.match_rules import AT_TIME
from arbitro.kernel.players import PLAYERS
from arbitro.kernel.remedies import PenaltyGiven, PenaltyWithdrawn
from arbitro.matches import penalties
from arbitro.matches.deadlines import lift_stale_warnings, meet_deadline
from arbitro.matches.events import (
    JudgeCalled,
    MatchPaused,
    MatchResumed,
    MatchStarted,
    ResultPosted,
)
from arbitro.matches.incidents import MatchPenalty
from arbitro.matches.scoring import must_have_a_winner, result_of
from arbitro.matches.sitting import Sitting


class MovedOnError(Exception):
    """A game cannot be changed so, because of what its match has done since."""


def start(sitting: Sitting, carried: Iterable[MatchPenalty] = ()) -> None:
    if not (sitting.state.started or sitting.state.cancelled):
        sitting.record(MatchStarted())
        for penalty in () if sitting.state.result else carried:
            penalties.add_penalty(sitting, penalty)


def follow(sitting: Sitting, game: Game[Any], commands: Sequence[Command]) -> None:
    """Take in what a player or a judge has just done to a game, or raise `MovedOnError`."""
    state = sitting.state
    known = next((known for known in state.games if known.game_id == game.id), None)
    if not game.state.over:
        if known is None:
            raise MovedOnError("this game was set aside, and is no longer part of its match")
        if known.over:
            _make_way(sitting, state.games.index(known))
    for command in commands:
        match command.opening:
            case PenaltyGiven() as given:
                penalties.record_penalty(sitting, given, game_id=game.id)
            case PenaltyWithdrawn() as withdrawn:
                _follow_withdrawal(sitting, game, withdrawn)
            case GamePaused(judge="", reason=reason):
                sitting.record(JudgeCalled(None, reason))
    if state.paused and known and not known.over and game.state.over:
        sitting.record(MatchResumed())
    sitting.score(game)


def advance(sitting: Sitting) -> None:
    while True:
        penalties.serve_match_losses(sitting)
        _post_result(sitting)
        _follow_pause(sitting)
        lift_stale_warnings(sitting)
        if not (_step(sitting) or meet_deadline(sitting)):
            return


def _step(sitting: Sitting) -> bool:
    state = sitting.state
    if state.live_game:
        return penalties.serve_in_game(sitting) or _call_time_in_game(sitting)
    if not state.between_games:
        return False
    if penalties.forfeit_next_game(sitting):
        return True
    nothing_played = not any(game.game_id for game in state.games)
    if not state.paused and (nothing_played or state.time_called or state.ready == [*PLAYERS]):
        sitting.begin_game()
        return True
    return False


def _call_time_in_game(sitting: Sitting) -> bool:
    """Again after a rewind to before the call, or a ruling that changes what is at stake."""
    state, game = sitting.state, sitting.live_game
    assert game is not None
    if not state.time_called:
        return False
    decisive = must_have_a_winner(state, sitting.rules)
    if not game.state.last_period or game.state.decisive != decisive:
        sitting.remedy(game, TimeCalled("", AT_TIME, decisive))
    elif state.overtime_expired and not game.state.overtime_expired:
        sitting.remedy(game, OvertimeExpired("", AT_TIME))
    else:
        return False
    return True


def _post_result(sitting: Sitting) -> None:
    result = result_of(sitting.state, sitting.rules)
    if result:
        sitting.set_aside_live_game()
        if sitting.state.paused:
            sitting.record(MatchResumed())
    if result != sitting.state.result:
        sitting.record(ResultPosted(result))


def _follow_pause(sitting: Sitting) -> None:
    """While a game is in progress, the match is paused exactly when that game is."""
    game = sitting.live_game
    if game and game.state.paused != sitting.state.paused:
        sitting.record(MatchPaused() if game.state.paused else MatchResumed())


def _make_way(sitting: Sitting, reopened: int) -> None:
    if sitting.state.declared:
        raise MovedOnError("the match has a declared ending: reopen the match first")
    if any(game.over for game in sitting.state.games[reopened + 1 :]):
        raise MovedOnError("a later game of the match is over: declare this one's result instead")
    sitting.set_aside_live_game()


def _follow_withdrawal(sitting: Sitting, game: Game[Any], withdrawn: PenaltyWithdrawn) -> None:
    for player in withdrawn.players:
        wanted = (player, withdrawn.penalty, game.id, False)
        for penalty in reversed(sitting.state.penalties):
            if (penalty.player, penalty.penalty, penalty.game_id, penalty.withdrawn) == wanted:
                penalties.lift_penalty(sitting, penalty, withdrawn.judge, withdrawn.reason)
                break
