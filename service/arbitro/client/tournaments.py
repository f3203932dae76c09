"""The calls of TournamentService and DeckService."""

import datetime
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import cached_property
from typing import Any

from arbitro.client.connection import Connection, new_request_id
from arbitro.client.errors import ListsRefusedError
from arbitro.matches.state import MatchPhase
from arbitro.matches.terms import MatchTerms
from arbitro.matches.views import MatchView
from arbitro.replay.wire.converter import enum_name, from_proto, to_proto
from arbitro.replay.wire.tournaments import (
    DeckVerdict,
    NewMatch,
    NewMatches,
    PenaltyEntry,
    Registration,
    ResultEntry,
    Table,
)
from arbitro.v1 import deck_service_pb2, decks_pb2, matches_pb2
from arbitro.v1 import tournament_service_pb2 as api
from arbitro.v1.deck_service_pb2_grpc import DeckServiceStub
from arbitro.v1.tournament_service_pb2_grpc import TournamentServiceStub


class TournamentCalls(Connection):
    """To read, a blank `tournament` is the token's own, or for an organiser all of theirs."""

    @cached_property
    def _tournaments(self) -> TournamentServiceStub:
        return TournamentServiceStub(self._channel)

    def check_decks(
        self,
        title: str,
        lists: Iterable[Registration],
        format: str = "",
        *,
        date: datetime.date | None = None,
        suspensions: str = "",
    ) -> list[DeckVerdict]:
        request = deck_service_pb2.CheckDecksRequest(
            title=title,
            lists=[to_proto(each, decks_pb2.Registration) for each in lists],
            format=format,
            date=date.isoformat() if date else "",
            suspensions=suspensions,
            language=self._language,
        )
        response = self._call(DeckServiceStub(self._channel).CheckDecks, request)
        return [from_proto(verdict, DeckVerdict) for verdict in response.verdicts]

    def create_matches(
        self,
        tournament: str,
        round: str,
        terms: MatchTerms,
        tables: Iterable[Table],
        *,
        date: datetime.date | None = None,
        suspensions: str = "",
        request_id: str = "",
    ) -> tuple[NewMatch, ...]:
        """A waiting match for each table, or raise `ListsRefusedError`."""
        request = api.CreateMatchesRequest(
            request_id=request_id or new_request_id(),
            tournament=tournament,
            round=round,
            terms=to_proto(terms, matches_pb2.MatchTerms),
            tables=[to_proto(table, api.Table) for table in tables],
            date=date.isoformat() if date else "",
            suspensions=suspensions,
            language=self._language,
        )
        created = from_proto(self._call(self._tournaments.CreateMatches, request), NewMatches)
        if created.refused:
            raise ListsRefusedError(created.refused)
        return created.matches

    def start_round(self, tournament: str, round: str) -> None:
        request = api.StartRoundRequest(tournament=tournament, round=round)
        self._call(self._tournaments.StartRound, request)

    def matches(
        self,
        tournament: str = "",
        *,
        round: str = "",
        table: str = "",
        player_id: str = "",
        phase: MatchPhase | None = None,
        calling: bool = False,
        page_size: int = 0,
    ) -> list[MatchView]:
        """Every match that passes the filters, from all pages."""
        phases = matches_pb2.MatchPhase
        request = api.ListMatchesRequest(
            tournament=tournament,
            round=round,
            table=table,
            player_id=player_id,
            phase=phases.Value(enum_name(phases.DESCRIPTOR, phase or "unspecified")),
            calling=calling,
            page_size=page_size,
        )
        pages = self._pages(self._tournaments.ListMatches, request)
        return [from_proto(match, MatchView) for page in pages for match in page.matches]

    def watch_matches(
        self, tournament: str = "", round: str = ""
    ) -> Generator[MatchView, None, None]:
        """Every match, then each as it changes. After an outage they all come again."""
        request = api.WatchMatchesRequest(tournament=tournament, round=round)
        for response in self._stream(self._tournaments.WatchMatches, request):
            yield from (from_proto(match, MatchView) for match in response.matches)

    def results(self, tournament: str = "", after: int = 0) -> list[ResultEntry]:
        """Every entry of the feed after a position."""
        entries: list[ResultEntry] = []
        request = api.ListResultsRequest(tournament=tournament, after_position=after)
        while page := self._call(self._tournaments.ListResults, request).entries:
            entries += [from_proto(entry, ResultEntry) for entry in page]
            request.after_position = page[-1].position
        return entries

    def watch_results(
        self, tournament: str = "", after: int = 0
    ) -> Generator[ResultEntry, None, None]:
        """The same entries, and then each as it is stored, resuming after an outage."""
        request = api.WatchResultsRequest(tournament=tournament, after_position=after)
        for response in self._stream(self._tournaments.WatchResults, request):
            for entry in response.entries:
                request.after_position = entry.position
                yield from_proto(entry, ResultEntry)

    def penalties(self, tournament: str = "", player_id: str = "") -> list[PenaltyEntry]:
        request = api.ListPenaltiesRequest(tournament=tournament, player_id=player_id)
        pages = self._pages(self._tournaments.ListPenalties, request)
        return [from_proto(entry, PenaltyEntry) for page in pages for entry in page.entries]

    def _pages(self, method: Callable[..., Any], request: Any) -> Iterator[Any]:
        while True:
            yield (page := self._call(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token
