"""Tokens, and the log of each use of authority."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import aclosing, suppress
from typing import Final

from eventsourcing.persistence import IntegrityError
from msgspec.structs import replace

from arbitro.replay.wire.answers import AccessLogEntry, Grant
from arbitro.server.access.callers import Caller, token_from, token_id
from arbitro.server.access.homes import Homes
from arbitro.server.access.permissions import PERMISSIONS
from arbitro.server.refusals import RefusalError, request_id_reused, unknown
from arbitro.server.storage.ledgers import Ledger, Posting
from arbitro.server.storage.recent import Recent
from arbitro.server.storage.rows import AccessRow, LedgerRow
from arbitro.server.storage.store import Store
from arbitro.server.storage.writer import Write

_KEPT_TOKENS: Final = 50_000
_IDLE_SECONDS: Final = 3600
_FIRST_START: Final = "store:first-start"
_REVOKED: Final = 2
"""The version of a token's last row."""


class Access:
    def __init__(self, store: Store, homes: Homes) -> None:
        self._store = store
        self._homes = homes
        self._tokens = Recent(store.gates, self._load, _KEPT_TOKENS, _IDLE_SECONDS)

    async def admit(self, action: str, authorization: str, game_id: str, match_id: str) -> Caller:
        """The caller, if their token allows this call on this game or match."""
        scheme, _, token = authorization.partition(" ")
        token = token.strip()
        if scheme.lower() != "bearer" or not token:
            raise RefusalError("token-missing", 'send the metadata "authorization: Bearer <token>"')
        row = await self._latest_row(token_id(token))
        if row is None:
            raise RefusalError("token-unknown", "this server did not issue that token")
        _check_not_revoked(row)
        if row.grant.role not in PERMISSIONS[action]:
            role = row.grant.role
            raise RefusalError("role-not-allowed", f"the {role} role may not call {action}")
        caller = Caller(action, row.organiser, row.grant, token)
        if game_id:
            caller.check_game(game_id, await self._homes.find(game_id))
        if match_id:
            caller.check_match(match_id, await self._homes.find(match_id))
        return caller

    async def check_still_valid(self, caller: Caller) -> None:
        _check_not_revoked(await self._latest_row(caller.token_id))

    async def commits(self, stream: str, caller: Caller) -> AsyncIterator[None]:
        """Yields at once and after each commit to a stream, until the token is revoked."""
        own = _token_stream(caller.token_id)
        async with aclosing(self._store.gates.commits(stream, own)) as commits:
            async for _ in commits:
                await self.check_still_valid(caller)
                yield

    async def new_organiser_token(self, organiser: str, along: Sequence[Write] = ()) -> str:
        token, grant = token_from(secrets.token_bytes(32)), Grant("organiser", name=organiser)
        operator = Caller("Serve", organiser, grant, token)
        await self._store.commit([*along, *self.token_rows(operator, {token: grant})])
        return token

    async def first_organiser_token(self, organiser: str) -> str:
        """Blank for all but the first server ever to start on this store."""
        if not await self._store.rows(_FIRST_START):
            with suppress(IntegrityError):
                return await self.new_organiser_token(organiser, [LedgerRow(_FIRST_START, 1, b"")])
        return ""

    def token_rows(self, caller: Caller, grants: Mapping[str, Grant]) -> list[Write]:
        """The rows that make each token good and log its issue. They hold only its hash."""
        rows: list[Write] = []
        for token, grant in grants.items():
            issued = token_id(token)
            rows.append(AccessRow(_token_stream(issued), caller.organiser, grant))
            rows.append(self._entry(caller, grant, issued, grant.game_id, grant.match_id))
        return rows

    async def issue(
        self, caller: Caller, request_id: str, grant: Grant, along: Sequence[Write] = ()
    ) -> str:
        token = caller.derive_token("issued", request_id)
        try:
            await self._store.commit([*along, *self.token_rows(caller, {token: grant})])
        except IntegrityError:
            earlier = await self._latest_row(token_id(token))
            if earlier is None:
                raise
            if earlier.grant != grant:
                raise request_id_reused() from None
        return token

    async def revoke(self, caller: Caller, revoked: str) -> None:
        gate = self._store.gates[_token_stream(revoked)]
        async with gate.lock:
            _, revocation = await self._revocation(caller, revoked)
            await self._store.commit(revocation)

    async def reissue(self, caller: Caller, request_id: str, revoked: str) -> str:
        gate = self._store.gates[_token_stream(revoked)]
        async with gate.lock:
            grant, revocation = await self._revocation(caller, revoked)
            return await self.issue(caller, f"{revoked}\n{request_id}", grant, revocation)

    async def note_look(self, caller: Caller, game_id: str = "", match_id: str = "") -> None:
        """Log a judge's look. Call it before they are shown anything."""
        if caller.viewer == "judge":
            await self._store.commit([self._own_entry(caller, game_id, match_id)])

    async def release_record(self, caller: Caller, game_id: str) -> None:
        release = AccessRow(_release_stream(game_id), caller.organiser, caller.grant)
        with suppress(IntegrityError):
            await self._store.commit([release, self._own_entry(caller, game_id, "")])

    async def is_released(self, game_id: str) -> bool:
        return bool(await self._store.rows(_release_stream(game_id)))

    async def log(self, caller: Caller, after: int, limit: int) -> list[AccessLogEntry]:
        entries = await self._store.items(_access_log(caller), after, limit)
        return [replace(entry, position=place) for place, entry in enumerate(entries, after + 1)]

    async def _revocation(self, caller: Caller, revoked: str) -> tuple[Grant, list[Write]]:
        """A token's grant and the rows that revoke it, if it is not yet. Call it under its lock."""
        stream = _token_stream(revoked)
        rows: list[AccessRow] = await self._store.rows(stream)
        if not rows or rows[0].organiser != caller.organiser:
            raise unknown("token")
        grant = rows[0].grant
        if len(rows) == _REVOKED:
            return grant, []
        revoker = Caller("RevokeToken", caller.organiser, caller.grant, caller.token)
        entry = self._entry(revoker, grant, revoked, grant.game_id, grant.match_id)
        return grant, [replace(rows[0], originator_version=_REVOKED), entry]

    async def _latest_row(self, wanted: str) -> AccessRow | None:
        return await self._tokens.find(_token_stream(wanted))

    async def _load(self, stream: str, _: AccessRow | None) -> AccessRow | None:
        rows: list[AccessRow] = await self._store.rows(stream)
        return rows[-1] if rows else None

    def _own_entry(self, caller: Caller, game_id: str, match_id: str) -> Posting:
        return self._entry(caller, caller.grant, caller.token_id, game_id, match_id)

    def _entry(
        self, caller: Caller, grant: Grant, token: str, game_id: str, match_id: str
    ) -> Posting:
        now = self._store.clock.now()
        entry = AccessLogEntry(0, now, caller.action, game_id, grant, token, match_id)
        return _access_log(caller).post(entry)


def _check_not_revoked(row: AccessRow | None) -> None:
    if row and row.originator_version == _REVOKED:
        raise RefusalError("token-revoked", "the organiser has revoked this token")


def _access_log(caller: Caller) -> Ledger[AccessLogEntry]:
    return Ledger(AccessLogEntry, "access", caller.organiser)


def _token_stream(token: str) -> str:
    return f"token:{token}"


def _release_stream(game_id: str) -> str:
    return f"release:{game_id}"
