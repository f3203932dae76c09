"""The round clock and the decision timer: what falls due when, and what happens then."""

from bisect import bisect_left
from typing import Final

from arbitro.kernel.players import PLAYERS, Player
from arbitro.kernel.remedies import PenaltyGiven
from arbitro.matches.events import (
    JudgeCalled,
    OvertimeRanOut,
    PlayerWarned,
    TimeRanOut,
    WarningLifted,
)
from arbitro.matches.penalties import record_penalty
from arbitro.matches.sitting import Sitting
from arbitro.matches.state import MatchState

STALLING: Final = "stalling"


def round_deadline(state: MatchState) -> int | None:
    """When time is called, or overtime expires. None while the clock is stopped."""
    if state.limit is None or state.overtime_expired:
        return None
    return state.clock.moment_of(state.limit)


def warning_deadline(state: MatchState, player: Player) -> int | None:
    """When a warned player's grace is up."""
    assert state.terms.timer is not None
    return _after(state, state.warned[player], state.terms.timer.grace_seconds)


def next_deadline(sitting: Sitting) -> int | None:
    moments = [round_deadline(sitting.state), *_timer_deadlines(sitting).values()]
    return min((moment for moment in moments if moment is not None), default=None)


def meet_deadline(sitting: Sitting) -> bool:
    """Act on the earliest deadline, if it has come. False if it has not."""
    state, due = sitting.state, next_deadline(sitting)
    if due is None or due > sitting.now:
        return False
    if due == round_deadline(state):
        overtime = sitting.rules.overtime_seconds
        sitting.record(OvertimeRanOut() if state.time_called else TimeRanOut(overtime))
        return True
    slow = [player for player, moment in _timer_deadlines(sitting).items() if moment == due]
    if stalling := [player for player in slow if player in state.warned]:
        _act_on_stalling(sitting, stalling)
    else:
        for player in slow:
            sitting.record(PlayerWarned(player))
    return True


def lift_stale_warnings(sitting: Sitting) -> None:
    """A warning is about one decision, and lapses with it."""
    awaited = _awaited(sitting)
    for player, warned in list(sitting.state.warned.items()):
        if awaited.get(player, warned) >= warned:
            sitting.record(WarningLifted(player))


def _act_on_stalling(sitting: Sitting, players: list[Player]) -> None:
    assert sitting.state.terms.timer is not None
    for player in players:
        sitting.record(WarningLifted(player))
    if sitting.state.terms.timer.forfeit:
        record_penalty(sitting, PenaltyGiven("", STALLING, tuple(players), "game-loss"))
    else:
        for player in players:
            sitting.record(JudgeCalled(player, STALLING))


def _timer_deadlines(sitting: Sitting) -> dict[Player, int | None]:
    state, timer = sitting.state, sitting.state.terms.timer
    return {
        player: warning_deadline(state, player)
        if player in state.warned
        else _after(state, since, timer.seconds)
        for player, since in _awaited(sitting).items()
        if timer
    }


def _awaited(sitting: Sitting) -> dict[Player, int]:
    """Since when each player has kept the match waiting. Nobody does while a call is open."""
    state = sitting.state
    if not state.terms.timer or state.open_calls or state.result:
        return {}
    if state.between_games:
        return {player: state.timer_reset for player in PLAYERS if player not in state.ready}
    if (game := sitting.live_game) is None:
        return {}
    awaited = {}
    for player, decision in game.state.pending.items():
        index = bisect_left(game.commands, decision.number, key=lambda c: c.last_sequence)
        awaited[player] = max(game.commands[index].time, state.timer_reset)
    return awaited


def _after(state: MatchState, moment: int, seconds: int) -> int | None:
    return state.clock.moment_of(state.clock.reading(moment) + seconds * 1000)
