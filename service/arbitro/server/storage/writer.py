"""One thread that commits whatever has queued up in one transaction: commits dominate the cost."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from eventsourcing.persistence import EventStore, IntegrityError, Notification, PersistenceError

from arbitro.server.storage.ledgers import Posting
from arbitro.server.storage.rows import LedgerRow, Row

Write = Row | Posting

_LARGEST_BATCH: Final = 256
_GATHERING_SECONDS: Final = 0.008
"""The pause between transactions while commits overlap. A lone caller never waits for it."""


class Writer:
    def __init__(
        self, events: EventStore[str], on_stored: Callable[[Sequence[Notification]], None]
    ) -> None:
        self._events = events
        self._on_stored = on_stored
        self._thread = ThreadPoolExecutor(1, "arbitro-writer")
        self._queue: list[tuple[Sequence[Write], asyncio.Future[Exception | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, writes: Sequence[Write]) -> None:
        done: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._queue.append((writes, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        try:
            error = await asyncio.shield(done)
        except asyncio.CancelledError:
            # Whoever next takes the caller's locks must find the write finished.
            await asyncio.wait([done])
            raise
        if error:
            raise error

    async def finish(self) -> None:
        while self._flushing:
            await asyncio.wait([self._flushing])

    def close(self) -> None:
        self._thread.shutdown()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while batch := self._queue[:_LARGEST_BATCH]:
                del self._queue[:_LARGEST_BATCH]
                commits = [writes for writes, _ in batch]
                stored, errors = await loop.run_in_executor(self._thread, self._put_each, commits)
                self._on_stored(stored)
                for (_, done), error in zip(batch, errors, strict=True):
                    done.set_result(error)
                if 1 < len(batch) + len(self._queue) < _LARGEST_BATCH:
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._flushing = None

    def _put_each(
        self, commits: Sequence[Sequence[Write]]
    ) -> tuple[list[Notification], list[Exception | None]]:
        """One commit's conflict rolls back the whole batch, whose members are then tried singly."""
        try:
            return self._put([w for writes in commits for w in writes]), [None] * len(commits)
        except Exception as error:
            outage = isinstance(error, PersistenceError) and not isinstance(error, IntegrityError)
            if outage or len(commits) == 1:
                return [], [error] * len(commits)
        singly = [self._put_each([writes]) for writes in commits]
        return [row for rows, _ in singly for row in rows], [errors[0] for _, errors in singly]

    def _put(self, writes: Sequence[Write]) -> list[Notification]:
        """Number the postings and write. If another process took those places, take the next."""
        streams = {write.stream for write in writes if isinstance(write, Posting)}
        ends = {stream: latest_version(self._events, stream) for stream in streams}
        while True:
            try:
                recordings = self._events.put(_numbered(writes, dict(ends)))
            except IntegrityError:
                tried, ends = ends, {s: latest_version(self._events, s) for s in streams}
                if ends == tried:
                    raise
            else:
                return [recording.notification for recording in recordings]


def latest_version(events: EventStore[str], stream: str) -> int:
    latest = events.recorder.select_events(stream, desc=True, limit=1)
    return latest[0].originator_version if latest else 0


def _numbered(writes: Sequence[Write], ends: dict[str, int]) -> list[Row]:
    rows = []
    for write in writes:
        if isinstance(write, Posting):
            ends[write.stream] += 1
            write = LedgerRow(write.stream, ends[write.stream], write.item)
        rows.append(write)
    return rows
