"""Long work on what a caller sent, kept from crowding out play."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from arbitro.server.refusals import RefusalError

T = TypeVar("T")


class Lane:
    """One job at a time runs in a thread, so a flood takes one job's memory and one thread."""

    def __init__(self, things: str, most_callers: int) -> None:
        self._things, self._most_callers = things, most_callers
        self._callers = 0
        self._turn = asyncio.Lock()

    @contextmanager
    def place(self) -> Iterator[None]:
        """A caller's place in the queue, for any number of jobs."""
        if self._callers >= self._most_callers:
            raise RefusalError(
                "rate-limited", f"other {self._things} are being read: try again soon"
            )
        self._callers += 1
        try:
            yield
        finally:
            self._callers -= 1

    async def run(self, job: Callable[[], T]) -> T:
        async with self._turn:
            return await asyncio.to_thread(job)
