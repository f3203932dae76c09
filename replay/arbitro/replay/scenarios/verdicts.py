"""What checking a case can come to."""

from typing import Any, Literal, NamedTuple

from arbitro.kernel.game import Game

Status = Literal["passed", "failed", "not-runnable", "unreadable"]


class Verdict(NamedTuple):
    """`step` counts from 1, and is 0 for the starting position. `game` is as far as it got."""

    id: str
    status: Status
    step: int | None = None
    reason: str = ""
    warnings: tuple[str, ...] = ()
    game: Game[Any] | None = None

    @property
    def ok(self) -> bool:
        return self.status == "passed"


class MismatchError(Exception):
    """The referee and the case part ways, on this line of answers."""


class UndecidableError(MismatchError):
    """A mismatch that proves nothing, since the case leaves out something that it rests on."""


class NotRunnableError(Exception):
    """The case needs a card that is not playable."""


class UnreadableCaseError(Exception):
    """The case is not in its game's format, or no game can be in its position."""
