"""The server's one source of time, which a test can replace."""

import asyncio
import time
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
