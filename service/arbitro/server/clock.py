"""The server's one source of time, which a test can replace."""

import asyncio
import time
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Final, Protocol

_LONGEST_SLEEP: Final = 60


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970, UTC."""

    async def sleep_until(self, moment: int) -> None:
        """Return once `now` has reached a moment."""


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    async def sleep_until(self, moment: int) -> None:
        """In short sleeps, since the system's time may be set meanwhile."""
        while (left := moment - self.now()) > 0:
            await asyncio.sleep(min(left / 1000, _LONGEST_SLEEP))


class ManualClock:
    """Stands still until it is advanced, from any one thread. It starts at the real time."""

    def __init__(self) -> None:
        self._now = SystemClock().now()
        self._sleepers: set[Future[None]] = set()

    def now(self) -> int:
        return self._now

    def advance(self, seconds: float) -> None:
        self._now += round(seconds * 1000)
        for sleeper in list(self._sleepers):
            with suppress(InvalidStateError):
                sleeper.set_result(None)

    async def sleep_until(self, moment: int) -> None:
        while True:
            # Listed before the time is read, so that no advance is missed.
            self._sleepers.add(advanced := Future[None]())
            try:
                if self._now >= moment:
                    return
                await asyncio.wrap_future(advanced)
            finally:
                self._sleepers.discard(advanced)
