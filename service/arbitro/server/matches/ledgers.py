"""The lists that are kept of matches, and what each command of a match adds to them.

A blank tournament, round or player stands for all of them.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from arbitro.matches.events import MatchCreated, PenaltyRecorded, ResultPosted
from arbitro.matches.match import Match, MatchCommand
from arbitro.matches.terms import Pairing
from arbitro.replay.wire.tournaments import ResultEntry
from arbitro.server.storage.ledgers import Ledger, Posting


class Listed(NamedTuple):
    match_id: str
    pairing: Pairing


class ListedPenalty(NamedTuple):
    match_id: str
    number: int


class Deadline(NamedTuple):
    match_id: str
    due: int | None


DEADLINES: Final = Ledger(Deadline, "deadlines")
"""A match is posted when its next deadline comes nearer, or it has none left.

So an alarm set from its latest entry, or from the match itself at any time since, is never late.
"""


def matches_of_round(organiser: str, tournament: str, round_id: str) -> Ledger[Listed]:
    return Ledger(Listed, "round", organiser, tournament, round_id)


def matches_of_player(organiser: str, tournament: str, player_id: str) -> Ledger[Listed]:
    return Ledger(Listed, "player", organiser, tournament, player_id)


def changes(organiser: str, tournament: str) -> Ledger[Listed]:
    return Ledger(Listed, "changes", organiser, tournament)


def results(organiser: str, tournament: str) -> Ledger[ResultEntry]:
    return Ledger(ResultEntry, "results", organiser, tournament)


def penalties(organiser: str, tournament: str, player_id: str) -> Ledger[ListedPenalty]:
    return Ledger(ListedPenalty, "penalties", organiser, tournament, player_id)


def postings(organiser: str, match: Match, command: MatchCommand) -> Iterator[Posting]:
    """For a match's latest command. Its place in its own round is taken by whoever creates it."""
    pairing = match.state.pairing
    tournament, listed = pairing.tournament, Listed(match.id, pairing)
    yield changes(organiser, tournament).post(listed)
    revision = match.state.revision - sum(isinstance(e, ResultPosted) for e in command.events)
    for event in command.events:
        match event:
            case MatchCreated():
                for scope in (tournament, ""):
                    yield matches_of_round(organiser, scope, "").post(listed)
                for competitor in (pairing.p1, pairing.p2):
                    yield matches_of_player(organiser, tournament, competitor.id).post(listed)
            case ResultPosted(result):
                revision += 1
                entry = ResultEntry(0, command.time, match.id, pairing, revision, result)
                for scope in (tournament, ""):
                    yield results(organiser, scope).post(entry)
            case PenaltyRecorded(penalty):
                given = ListedPenalty(match.id, penalty.number)
                for player_id in (pairing.competitor(penalty.player).id, ""):
                    yield penalties(organiser, tournament, player_id).post(given)
