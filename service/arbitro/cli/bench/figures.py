"""What a part of the benchmark is given, and what it gives back."""

import asyncio
from math import ceil
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    folder: Path
    scale: float
    loop: asyncio.Runner
    """One for the whole run: gRPC goes on reporting to a loop after its channels have closed."""

    def scaled(self, count: int) -> int:
        return ceil(count * self.scale)


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool | None:
        """None if it has no goal."""
        if self.at_least is not None:
            return self.value >= self.at_least
        return None if self.at_most is None else self.value <= self.at_most

    @property
    def line(self) -> str:
        shown = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        goal = f">= {self.at_least:,}" if self.at_least else f"<= {self.at_most or 0:,}"
        verdict = "" if self.met is None else f"{'meets' if self.met else 'MISSES'} {goal}"
        return f"{self.name:<44}{shown:>8} {self.unit:<18}{verdict}".rstrip()
