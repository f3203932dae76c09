"""A lock and a signal for each stream of rows in use."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from weakref import WeakValueDictionary

from arbitro.server.refusals import RefusalError


class Gate:
    """One stream's lock, and the signal of its next commit. It lasts while anyone refers to it."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.next_commit = asyncio.Event()

    def wake_watchers(self) -> None:
        self.next_commit.set()
        self.next_commit = asyncio.Event()


class Gates:
    def __init__(self) -> None:
        self._closing = False
        self._gates: WeakValueDictionary[str, Gate] = WeakValueDictionary()

    def __getitem__(self, stream: str) -> Gate:
        return self._gates.get(stream) or self._gates.setdefault(stream, Gate())

    def wake(self, streams: Iterable[str]) -> None:
        for stream in streams:
            if gate := self._gates.get(stream):
                gate.wake_watchers()

    async def commits(self, stream: str) -> AsyncIterator[None]:
        """Yields at once, and again whenever the stream may have grown since the last time."""
        gate = self[stream]
        while not self._closing:
            next_commit = gate.next_commit
            yield
            await next_commit.wait()
        raise RefusalError("shutting-down", "the server is stopping: watch again to resume")

    def close(self) -> None:
        """Tell every watcher that the server is stopping."""
        self._closing = True
        self.wake(list(self._gates))
