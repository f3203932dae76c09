"""Tuning that is right only where a server has the process to itself."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any


def run_as_process(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)
