"""The calls that make a game which never counts: from a fork, a written position or a record."""

import asyncio
import gzip
import hashlib
import io
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any, Final

from arbitro.kernel.game import Game
from arbitro.kernel.players import PLAYERS
from arbitro.replay.chain import Receipt
from arbitro.replay.judging.positions import BadPositionError, start_position
from arbitro.replay.judging.trials import sandbox_of
from arbitro.replay.record import MAX_RECORD_BYTES, UnreadableRecordError, read_record
from arbitro.replay.verification import verify_record
from arbitro.replay.wire.answers import Grant
from arbitro.replay.wire.converter import from_proto
from arbitro.replay.wire.judging import WrittenPosition
from arbitro.server.access import Caller
from arbitro.server.games import StoredGame
from arbitro.server.judging.looking import Looking
from arbitro.server.limits import checked_name, checked_request_id, language_of
from arbitro.server.new_games import title_asked_for
from arbitro.server.refusals import RefusalError, request_id_reused
from arbitro.server.storage.rows import Home
from arbitro.v1 import inquiries_pb2
from arbitro.v1 import judge_service_pb2 as api

_GZIP_MARK: Final = b"\x1f\x8b"

_Request = api.ForkGameRequest | api.StartPositionRequest | api.OpenRecordRequest


class Sandboxes(Looking):
    async def fork_game(self, request: api.ForkGameRequest, caller: Caller) -> api.ForkGameResponse:
        def fork(game_id: str) -> Awaitable[Game[Any]]:
            now, at = self._games.now(), request.sequence
            return self._look(
                request.game_id, caller, lambda g: sandbox_of(g, at or g.sequence, game_id, now), at
            )

        return api.ForkGameResponse(sandbox=await self._sandbox(request, caller, fork))

    async def start_position(
        self, request: api.StartPositionRequest, caller: Caller
    ) -> api.StartPositionResponse:
        title, language = title_asked_for(request.position.title), language_of(request.language)
        position = from_proto(request.position, WrittenPosition)
        for side in (position.p1, position.p2):
            checked_name("a player's name", side.name)

        async def start(game_id: str) -> Game[Any]:
            now = self._games.now()
            try:
                return await asyncio.to_thread(
                    start_position, title, position, language, game_id, now
                )
            except BadPositionError as error:
                raise RefusalError("bad-position", str(error)[:500]) from None

        return api.StartPositionResponse(sandbox=await self._sandbox(request, caller, start))

    async def verify_record(
        self, request: api.VerifyRecordRequest, caller: Caller
    ) -> api.VerifyRecordResponse:
        receipts = [from_proto(receipt, Receipt) for receipt in request.receipts]
        verdict = await asyncio.to_thread(_verdict, request.record, request.public_key, receipts)
        return api.VerifyRecordResponse(verdict=verdict)

    async def open_record(
        self, request: api.OpenRecordRequest, caller: Caller
    ) -> api.OpenRecordResponse:
        def read(game_id: str) -> Game[Any]:
            try:
                game = read_record(_unzipped(request.record)).game()
            except UnreadableRecordError as error:
                raise RefusalError("unreadable-record", str(error)) from None
            return sandbox_of(game, game.sequence, game_id, self._games.now())

        verdict = await asyncio.to_thread(_verdict, request.record, "", [])
        if not verdict.intact:
            return api.OpenRecordResponse(verdict=verdict)
        sandbox = await self._sandbox(request, caller, lambda i: asyncio.to_thread(read, i))
        return api.OpenRecordResponse(verdict=verdict, sandbox=sandbox)

    async def _sandbox(
        self, request: _Request, caller: Caller, make: Callable[[str], Awaitable[Game[Any]]]
    ) -> api.Sandbox:
        """Store the game that `make` gives for an id, unless this request has already made it."""
        game_id = caller.derive("sandbox", checked_request_id(request.request_id)).hex()[:32]
        fingerprint = hashlib.sha256(request.SerializeToString(deterministic=True)).digest()
        grants = [Grant("seat", game_id, player) for player in PLAYERS]
        grants.append(Grant("judge", game_id, name=caller.grant.name))
        tokens = [caller.derive_token("sandbox", game_id, g.player or g.role) for g in grants]
        gate = self._games.gate(game_id)
        async with gate.lock:
            stored = await self._games.find(game_id)
            if stored is None:
                home = Home(caller.organiser, caller.grant.tournament, sandbox=True)
                rows = [
                    row
                    for token, grant in zip(tokens, grants, strict=True)
                    for row in self._access.token_rows(caller, token, grant)
                ]
                await self._games.add(StoredGame(await make(game_id), fingerprint, home), rows)
            elif stored.fingerprint != fingerprint:
                raise request_id_reused()
        caller.outcome.update(sandbox=game_id)
        p1, p2, judge = tokens
        return api.Sandbox(game_id=game_id, p1_token=p1, p2_token=p2, judge_token=judge)


def _verdict(
    record: bytes, public_key: str, receipts: list[Receipt]
) -> inquiries_pb2.RecordVerdict:
    try:
        verdict = verify_record(_unzipped(record), public_key=public_key, receipts=receipts)
    except UnreadableRecordError as error:
        raise RefusalError("unreadable-record", str(error)) from None
    return inquiries_pb2.RecordVerdict(**asdict(verdict))


def _unzipped(record: bytes) -> bytes:
    if not record.startswith(_GZIP_MARK):
        return record
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(record)).read(MAX_RECORD_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise UnreadableRecordError("the record is a damaged gzip file") from None
