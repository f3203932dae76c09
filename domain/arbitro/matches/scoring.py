"""What the games so far come to: the score, the result, and who chooses to start next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Final

from msgspec.structs import replace

from arbitro.kernel.match_rules import AT_TIME, TIE, MatchRules
from arbitro.kernel.players import OPPONENT, PLAYERS, Player
from arbitro.kernel.rejections import Rejection
from arbitro.matches import objections
from arbitro.matches.results import MatchGame, MatchResult, Score, lost_by, won_by
from arbitro.matches.state import MatchState

_MOST_DRAWS: Final = 9


def counted_games(state: MatchState) -> list[MatchGame]:
    """The finished games, up to the one that decides the match. A correction can leave more."""
    counted: list[MatchGame] = []
    for game in state.games:
        if game.over and not _beaten(counted, state.terms.wins_needed):
            counted.append(game)
    return counted


def score_of(state: MatchState) -> Score:
    """A tie that a tiebreaker game settled is no draw."""
    games = counted_games(state)
    p1, p2 = (sum(game.winner == player for game in games) for player in PLAYERS)
    level = [game for game in games if not (game.winner or game.double_loss)]
    settled = sum(a.reason == TIE and b.tiebreaker for a, b in pairwise(games))
    return Score(p1, p2, len(level) - settled)


def result_of(state: MatchState, rules: MatchRules[Any]) -> MatchResult | None:
    games = counted_games(state)
    if state.declared:
        ending = state.declared
    elif beaten := _beaten(games, state.terms.wins_needed):
        ending = replace(lost_by(beaten, "games"), score=score_of(state))
    elif state.time_called and not (state.terms.paper or state.live_game):
        if (at_time := _at_time(state, rules)) is None:
            return None
        ending = replace(at_time, score=score_of(state))
    else:
        return None
    return replace(ending, score=ending.score or _awarded(state, ending.winner), games=tuple(games))


def must_have_a_winner(state: MatchState, rules: MatchRules[Any]) -> bool:
    """Whether the match turns on the game in progress when time is called."""
    return state.terms.elimination and not (score_of(state).leader or _late(state, rules))


def next_chooser(state: MatchState) -> Player | None:
    """The loser of the latest game that had one, or else the higher seed. None: chance decides."""
    winners = [game.winner for game in state.games if game.winner]
    return OPPONENT[winners[-1]] if winners else state.higher_seed


def tiebreaker_is_next(state: MatchState, rules: MatchRules[Any]) -> bool:
    tied = bool(state.games) and state.games[-1].reason == TIE
    return rules.tiebreaker_games and (tied or state.time_called)


def objection_to_report(state: MatchState, score: Score) -> Rejection | None:
    if not state.terms.paper:
        return objections.NOT_ON_PAPER.about()
    return objection_to_ending(state, won_by(score.leader, "", score))


def objection_to_ending(state: MatchState, ending: MatchResult) -> Rejection | None:
    terms, score = state.terms, ending.score
    if state.cancelled:
        return objections.CANCELLED.about()
    if terms.elimination and ending.outcome == "draw":
        return objections.NEEDS_A_WINNER.about()
    if score:
        fewer, more = sorted((score.p1_wins, score.p2_wins))
        possible = 0 <= fewer < terms.wins_needed and more <= terms.wins_needed
        fits = score.leader in (None, ending.winner)
        if not (possible and fits and 0 <= score.draws <= _MOST_DRAWS):
            return objections.IMPOSSIBLE_SCORE.about(best_of=terms.best_of)
    return None


def _beaten(games: Sequence[MatchGame], needed: int) -> set[Player]:
    return {
        player
        for player in PLAYERS
        if sum(game.double_loss or game.winner == OPPONENT[player] for game in games) >= needed
    }


def _at_time(state: MatchState, rules: MatchRules[Any]) -> MatchResult | None:
    """None if an elimination match needs one more game."""
    if late := _late(state, rules):
        return won_by(OPPONENT[late], "lateness")
    leader = score_of(state).leader
    if leader or not state.terms.elimination:
        return won_by(leader, AT_TIME)
    chooser = None if rules.tiebreaker_games else next_chooser(state)
    return won_by(chooser, AT_TIME) if chooser else None


def _late(state: MatchState, rules: MatchRules[Any]) -> Player | None:
    """The one player whose lateness loses an unresolved match. Two cancel out."""
    late = {p.player for p in state.penalties if p.late and not p.withdrawn}
    return late.pop() if rules.lateness_decides and len(late) == 1 else None


def _awarded(state: MatchState, winner: Player | None) -> Score:
    """A declared winner is given every game that they still needed."""
    score, needed = score_of(state), state.terms.wins_needed
    if winner == "p1":
        return Score(needed, min(score.p2_wins, needed - 1), score.draws)
    if winner == "p2":
        return Score(min(score.p1_wins, needed - 1), needed, score.draws)
    return score
