"""Tokens, who may call what, and the log of each use of authority."""

import base64
import hashlib
import hmac
import secrets
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, get_args

from eventsourcing.application import LRUCache
from eventsourcing.persistence import IntegrityError

from arbitro.kernel.players import Viewer
from arbitro.replay.wire.answers import Grant, Role
from arbitro.server.refusals import RefusalError, request_id_reused
from arbitro.server.rows import AccessRow
from arbitro.server.store import Store, now

_ANYONE: Final[tuple[Role, ...]] = get_args(Role)

PERMISSIONS: Final[dict[str, tuple[Role, ...]]] = {
    "CreateGame": ("organiser",),
    "SubmitIntent": ("seat",),
    "GetView": _ANYONE,
    "WatchEvents": _ANYONE,
    "GetResult": _ANYONE,
    "ExportRecord": ("judge", "seat"),
    "ReleaseRecord": ("organiser",),
    "GetPublicKey": _ANYONE,
    "IssueToken": ("organiser",),
    "ListAccessLog": ("organiser",),
}
"""The roles that may make each call. The server does not start if a call is missing."""

_CACHED_TOKENS: Final = 20_000
_TOKEN_PREFIX: Final = "arb_"


@dataclass(frozen=True)
class Caller:
    """Who is making the call named `action`, and what its log line should say of the outcome."""

    action: str
    grant: Grant
    token: str = field(repr=False)
    outcome: dict[str, object] = field(default_factory=dict)

    @property
    def viewer(self) -> Viewer:
        return "judge" if self.grant.role == "judge" else self.grant.player or "spectator"

    def derive(self, *purpose: str) -> bytes:
        """Bytes that only this caller's token gives, so a retry needs no secret from the store."""
        return hmac.digest(self.token.encode(), "\n".join(purpose).encode(), "sha256")

    def derive_token(self, *purpose: str) -> str:
        return _token(self.derive("token", *purpose))


class Access:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._grants: LRUCache[str, Grant] = LRUCache(_CACHED_TOKENS)

    async def admit(self, action: str, authorization: str, game_id: str) -> Caller:
        """The caller, if their token allows this call on this game."""
        scheme, _, token = authorization.partition(" ")
        token = token.strip()
        if scheme.lower() != "bearer" or not token:
            raise RefusalError("token-missing", 'send the metadata "authorization: Bearer <token>"')
        grant = await self._grant_of(token)
        if grant is None:
            raise RefusalError("token-unknown", "this server did not issue that token")
        if grant.role not in PERMISSIONS[action]:
            raise RefusalError("role-not-allowed", f"the {grant.role} role may not call {action}")
        if grant.game_id and game_id and game_id != grant.game_id:
            raise RefusalError("other-game", "this token is for another game")
        return Caller(action, grant, token)

    async def new_organiser_token(self) -> str:
        token = _token(secrets.token_bytes(32))
        await self._store.commit([token_row(token, Grant("organiser"), "Serve")])
        return token

    async def issue(self, caller: Caller, request_id: str, grant: Grant) -> str:
        token = caller.derive_token("issued", request_id)
        try:
            await self._store.commit([token_row(token, grant, caller.action)])
        except IntegrityError:
            if await self._grant_of(token) != grant:
                raise request_id_reused() from None
        return token

    async def note_look(self, caller: Caller, game_id: str) -> None:
        """Log a judge's look. Call it before they are shown anything."""
        if caller.viewer == "judge":
            await self._note(f"look:{uuid.uuid4().hex}", caller, game_id)

    async def release_record(self, caller: Caller, game_id: str) -> None:
        with suppress(IntegrityError):
            await self._note(_release_key(game_id), caller, game_id)

    async def is_released(self, game_id: str) -> bool:
        return await self._store.access(_release_key(game_id)) is not None

    async def _note(self, key: str, caller: Caller, game_id: str) -> None:
        await self._store.commit([AccessRow(key, now(), caller.action, game_id, caller.grant)])

    async def _grant_of(self, token: str) -> Grant | None:
        key = _token_key(token)
        with suppress(KeyError):
            return self._grants.get(key)
        row = await self._store.access(key)
        if row is None:
            return None
        self._grants.put(key, row.grant)
        return row.grant


def token_row(token: str, grant: Grant, action: str) -> AccessRow:
    """The row that makes a token good and logs its issue. It holds only the token's hash."""
    return AccessRow(_token_key(token), now(), action, grant.game_id, grant)


def _token(secret: bytes) -> str:
    return _TOKEN_PREFIX + base64.urlsafe_b64encode(secret).decode().rstrip("=")


def _token_key(token: str) -> str:
    return f"token:{hashlib.sha256(token.encode(errors='replace')).hexdigest()}"


def _release_key(game_id: str) -> str:
    return f"release:{game_id}"
