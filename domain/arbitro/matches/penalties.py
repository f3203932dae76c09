"""Penalties: recording them, making them felt, and carrying them to a player's next match."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from arbitro.kernel.players import OPPONENT, PLAYERS, Player
from arbitro.kernel.remedies import DOUBLE_LOSSES, Penalty, PenaltyGiven
from arbitro.matches.events import (
    GameAdded,
    GameScored,
    GameSetAside,
    PenaltyCarried,
    PenaltyLifted,
    PenaltyRecorded,
    PenaltyServed,
)
from arbitro.matches.incidents import MatchPenalty
from arbitro.matches.match import Match
from arbitro.matches.results import MatchGame, lost_by
from arbitro.matches.sitting import Sitting
from arbitro.matches.state import MatchState

_WITHOUT_EFFECT: Final[tuple[Penalty, ...]] = ("caution", "warning")
_LOSING_THE_MATCH: Final[tuple[Penalty, ...]] = ("disqualification", "match-loss")


def record_penalty(
    sitting: Sitting, given: PenaltyGiven, *, late: bool = False, game_id: str = ""
) -> None:
    """`game_id` is the game that already has it in its history."""
    for player in given.players:
        penalty = MatchPenalty(
            0, sitting.now, player, given.penalty, given.judge, given.reason, late, game_id
        )
        add_penalty(sitting, penalty)


def add_penalty(sitting: Sitting, penalty: MatchPenalty) -> None:
    """At a paper table the judge sees to a penalty's effect on the games."""
    state, live = sitting.state, sitting.state.live_game
    if penalty.penalty in _WITHOUT_EFFECT:
        unserved = bool(live) and not penalty.game_id
    elif penalty.penalty in _LOSING_THE_MATCH or state.result:
        unserved = True
    else:
        unserved = not (state.terms.paper or (live and live.game_id == penalty.game_id))
    sitting.record(PenaltyRecorded(replace(penalty, number=len(state.penalties) + 1), unserved))


def lift_penalty(sitting: Sitting, penalty: MatchPenalty, judge: str, reason: str) -> None:
    """A game that it lost before it began is struck out."""
    state = sitting.state
    forfeit = penalty.penalty == "game-loss" and not penalty.game_id
    served = penalty.number not in state.unserved
    sitting.record(PenaltyLifted(penalty.number, judge, reason))
    lost = [i for i, g in enumerate(state.games) if not g.game_id and g.winner != penalty.player]
    if forfeit and served and lost:
        if state.games[lost[-1]].double_loss:
            sitting.record(GameScored(lost[-1], _forfeited([OPPONENT[penalty.player]])))
        else:
            sitting.record(GameSetAside(lost[-1]))


def serve_match_losses(sitting: Sitting) -> None:
    owed = [penalty for penalty in sitting.state.owed if penalty.penalty in _LOSING_THE_MATCH]
    if not owed or sitting.state.result:
        return
    for penalty in owed:
        sitting.record(PenaltyServed(penalty.number))
    gravest = min((penalty.penalty for penalty in owed), key=_LOSING_THE_MATCH.index)
    ending = lost_by({penalty.player for penalty in owed}, gravest)
    sitting.declare(replace(ending, official=owed[-1].judge))


def serve_in_game(sitting: Sitting) -> bool:
    """Give the next penalty that is owed in the game in progress. False if there is none."""
    game, owed = sitting.live_game, sitting.state.owed
    if not (game and owed):
        return False
    together = _one_each(penalty for penalty in owed if penalty.penalty == owed[0].penalty)
    for penalty in together:
        sitting.record(PenaltyServed(penalty.number, game.id))
    players = tuple(penalty.player for penalty in together)
    sitting.remedy(game, PenaltyGiven(owed[0].judge, owed[0].reason, players, owed[0].penalty))
    return True


def forfeit_next_game(sitting: Sitting) -> bool:
    """Count the next game as lost by whoever owes a game loss. False if nobody does."""
    losses = _one_each(penalty for penalty in sitting.state.owed if penalty.penalty == "game-loss")
    for penalty in losses:
        sitting.record(PenaltyServed(penalty.number))
    if losses:
        sitting.record(GameAdded(_forfeited([penalty.player for penalty in losses])))
    return bool(losses)


def carried_over(player_id: str, seat: Player, earlier: Iterable[Match]) -> list[MatchPenalty]:
    """What a player brings to a new match, given each match in which they have a penalty.

    A disqualification is never served. Whatever a cancelled match took over is owed again.
    """
    owed, taken_over = {}, set()
    for match in earlier:
        state = match.state
        own = "p1" if state.pairing.p1.id == player_id else "p2"
        for penalty in (p for p in state.penalties if p.player == own):
            final = penalty.penalty == "disqualification"
            if penalty.carried_from and (final or state.cancelled):
                continue
            taken_over.add((penalty.carried_from, penalty.carried_number))
            if not penalty.withdrawn and (final or (state.result and penalty in state.owed)):
                owed[match.id, penalty.number] = penalty
    return [
        replace(penalty, player=seat, late=False, game_id="", carried_from=at, carried_number=n)
        for (at, n), penalty in owed.items()
        if (at, n) not in taken_over
    ]


def note_carried(sitting: Sitting, match_id: str, copy: MatchPenalty) -> None:
    """Remember that a later match holds this copy of one of this match's penalties."""
    link = (copy.carried_number, match_id, copy.number)
    if link not in sitting.state.carried_to:
        sitting.record(PenaltyCarried(*link))


def elsewhere(state: MatchState, number: int) -> set[tuple[str, int]]:
    """The matches that a penalty was carried from and to, each with its number there."""
    penalty = state.penalties[number - 1]
    earlier = {(penalty.carried_from, penalty.carried_number)} if penalty.carried_from else set()
    return earlier | {(match, there) for own, match, there in state.carried_to if own == number}


def _one_each(penalties: Iterable[MatchPenalty]) -> list[MatchPenalty]:
    first: dict[Player, MatchPenalty] = {}
    for penalty in penalties:
        first.setdefault(penalty.player, penalty)
    return [first[player] for player in PLAYERS if player in first]


def _forfeited(losers: Sequence[Player]) -> MatchGame:
    if len(losers) > 1:
        return MatchGame(over=True, reason=DOUBLE_LOSSES[0], double_loss=True)
    return MatchGame(over=True, winner=OPPONENT[losers[0]], reason="game-loss")
