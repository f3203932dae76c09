"""RecordService: signed records, and who may have them."""

import asyncio
from collections.abc import AsyncIterator
from typing import Final

from arbitro.replay.record import seal_commands
from arbitro.replay.signing import SigningKey
from arbitro.server.access import Access, Caller
from arbitro.server.games import Games
from arbitro.server.refusals import RefusalError
from arbitro.v1 import record_service_pb2 as api

_CHUNK_BYTES: Final = 256 * 1024


class RecordService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["RecordService"]

    def __init__(self, games: Games, access: Access, key: SigningKey) -> None:
        self._games = games
        self._access = access
        self._key = key

    async def export_record(
        self, request: api.ExportRecordRequest, caller: Caller
    ) -> AsyncIterator[api.ExportRecordResponse]:
        async with self._games.hold(request.game_id) as stored:
            commands, head = tuple(stored.game.commands), stored.receipt.head
        if caller.viewer != "judge" and not await self._access.is_released(request.game_id):
            raise RefusalError("record-not-released", "the organiser has not released this record")
        await self._access.note_look(caller, request.game_id)
        record = await asyncio.to_thread(seal_commands, commands, self._key, head)
        for start in range(0, len(record), _CHUNK_BYTES):
            yield api.ExportRecordResponse(chunk=record[start : start + _CHUNK_BYTES])

    async def release_record(
        self, request: api.ReleaseRecordRequest, caller: Caller
    ) -> api.ReleaseRecordResponse:
        async with self._games.hold(request.game_id) as stored:
            if not stored.game.state.over:
                raise RefusalError("game-not-over", "a record exposes both decks: wait for the end")
        await self._access.release_record(caller, request.game_id)
        return api.ReleaseRecordResponse()

    async def get_public_key(
        self, request: api.GetPublicKeyRequest, caller: Caller
    ) -> api.GetPublicKeyResponse:
        return api.GetPublicKeyResponse(public_key=self._key.public_key)
