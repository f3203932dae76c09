"""Follows the store's notification log, and tells the gates of every row in it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Final

from eventsourcing.persistence import Notification

from arbitro.server.storage.gates import Gates

PAGE: Final = 1000


class Follower:
    def __init__(
        self,
        gates: Gates,
        position: int,
        page_after: Callable[[int], Awaitable[list[Notification]]],
    ) -> None:
        self._gates = gates
        self._position = position
        self._page_after = page_after
        self._one_read = asyncio.Lock()
        self._next_read: asyncio.Task[Exception | None] | None = None

    def notice_own(self, stored: Sequence[Notification]) -> None:
        """This server's rows need no reading back, unless others came between them."""
        for row in stored:
            self._gates.notice(str(row.originator_id), row.originator_version)
            if row.id == self._position + 1:
                self._position = row.id

    async def catch_up(self) -> None:
        """Notice all that was stored before this call. Callers who come together share one read."""
        self._next_read = self._next_read or asyncio.create_task(self._read())
        if error := await asyncio.shield(self._next_read):
            raise type(error)(*error.args)

    async def _read(self) -> Exception | None:
        async with self._one_read:
            self._next_read = None
            while True:
                try:
                    page = await self._page_after(self._position)
                except Exception as error:
                    return error
                for row in page:
                    self._gates.notice(str(row.originator_id), row.originator_version)
                    self._position = max(self._position, row.id)
                if len(page) < PAGE:
                    return None
