"""AccessService: issuing tokens, and reading the access log."""

from typing import Final

from arbitro.replay.wire.answers import AccessLogEntry, Grant
from arbitro.replay.wire.converter import from_proto, to_proto
from arbitro.server.access import Access, Caller
from arbitro.server.games import Games
from arbitro.server.limits import checked_name, checked_request_id
from arbitro.server.refusals import malformed
from arbitro.server.store import Store
from arbitro.v1 import access_service_pb2 as api

_PAGE_ENTRIES: Final = 500


class AccessService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["AccessService"]

    def __init__(self, games: Games, access: Access, store: Store) -> None:
        self._games = games
        self._access = access
        self._store = store

    async def issue_token(
        self, request: api.IssueTokenRequest, caller: Caller
    ) -> api.IssueTokenResponse:
        request_id = checked_request_id(request.request_id)
        grant = _checked(from_proto(request.grant, Grant))
        if grant.game_id:
            async with self._games.hold(grant.game_id):
                caller.outcome.update(game=grant.game_id)
        return api.IssueTokenResponse(token=await self._access.issue(caller, request_id, grant))

    async def list_access_log(
        self, request: api.ListAccessLogRequest, caller: Caller
    ) -> api.ListAccessLogResponse:
        entries = [
            AccessLogEntry(position, row.time, row.action, row.game_id, row.grant)
            for position, row in await self._store.access_log(request.after_position, _PAGE_ENTRIES)
        ]
        return api.ListAccessLogResponse(entries=[to_proto(e, api.AccessLogEntry) for e in entries])


def _checked(grant: Grant) -> Grant:
    checked_name("grant.name", grant.name)
    if grant.role == "organiser":
        raise malformed("only the server's operator can issue an organiser token")
    if grant.role == "seat" and not (grant.game_id and grant.player):
        raise malformed("a seat needs grant.game_id and grant.player")
    if grant.role != "seat" and grant.player:
        raise malformed("only a seat has grant.player")
    if grant.role == "judge" and not grant.name.strip():
        raise malformed("a judge needs grant.name, for the log")
    return grant
