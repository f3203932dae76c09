"""A bounded search for one line of answers that satisfies every step of a case.

A game cannot be copied in the middle of an action, so a step is tried again from its start, with
other guesses. Lines that depart least from the likeliest answers come first.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any, Final, Generic, Protocol, TypeVar

from arbitro.kernel.events import DecisionRequested, Event, IntentAccepted
from arbitro.kernel.game import Game, RefereeError
from arbitro.replay.scenarios.verdicts import MismatchError, Status, UndecidableError, Verdict

T = TypeVar("T")
M = TypeVar("M")

MOST_TRIES_OF_A_STEP: Final = 400
MOST_RETRIES: Final = 1500


class Line:
    """One try at a step. It follows some given guesses, and then takes the first of any others."""

    def __init__(self, given: Sequence[int] = ()) -> None:
        self._given = given
        self._widths: list[int] = []
        self.warnings: list[str] = []

    def guess(self, likeliest_first: Sequence[T]) -> T:
        place = len(self._widths)
        self._widths.append(len(likeliest_first))
        return likeliest_first[self._given[place] if place < len(self._given) else 0]

    def departures(self) -> Iterator["Line"]:
        """Once it has been tried: the lines that differ from it at one later guess."""
        given = self._given
        for place in range(len(given), len(self._widths)):
            for other in range(1, self._widths[place]):
                yield Line([*given, *[0] * (place - len(given)), other])


class Script(Protocol[M]):
    """One case of one game. `M` is what it remembers between steps, and must be immutable."""

    @property
    def steps(self) -> int: ...

    def start(self) -> tuple[Game[Any], M]:
        """Load the starting position and compare it. Raises `MismatchError`."""

    def play(self, step: int, game: Game[Any], memory: M, line: Line) -> M:
        """Play the step with this index, from 0, and compare. Raises `MismatchError`."""


class _Step(Generic[M]):
    """Where a step starts, and the lines from there that have not been tried."""

    def __init__(self, game: Game[Any], memory: M, warnings: tuple[str, ...]) -> None:
        self.memory = memory
        self.warnings = warnings
        self.lines = deque([Line()])
        self.tries = 0
        self._game = game
        self._past = list(game.commands)
        self._outcomes: list[Counter[Event]] = []

    def game(self) -> Game[Any]:
        self.tries += 1
        return self._game if self.tries == 1 else Game(self._game.title, self._past)

    def is_new(self, game: Game[Any]) -> bool:
        """Whether a line did anything that no earlier one did, beyond the order of it."""
        events = (e.event for command in game.commands[len(self._past) :] for e in command.entries)
        done = Counter(e for e in events if not isinstance(e, DecisionRequested | IntentAccepted))
        self._outcomes.append(done)
        return self._outcomes.count(done) == 1


def search(case_id: str, script: Script[M]) -> Verdict:
    """A failure is told by the likeliest line of the furthest step that was reached."""
    try:
        game, memory = script.start()
    except MismatchError as mismatch:
        return Verdict(case_id, "failed", 0, str(mismatch))
    path, retries = [_Step(game, memory, ())], 0
    failure = Verdict(case_id, "failed", 0)
    while path and retries <= MOST_RETRIES:
        step, number = path[-1], len(path)
        if number > script.steps:
            return Verdict(case_id, "passed", warnings=step.warnings, game=game)
        if not step.lines or step.tries == MOST_TRIES_OF_A_STEP:
            path.pop()
            continue
        retries += step.tries > 0
        line, game = step.lines.popleft(), step.game()
        try:
            memory = script.play(number - 1, game, step.memory, line)
        except (MismatchError, RefereeError) as error:
            if number > (failure.step or 0):
                status: Status = "not-runnable" if isinstance(error, UndecidableError) else "failed"
                failure = Verdict(case_id, status, number, _told(error), step.warnings, game)
        else:
            if step.is_new(game):
                warnings = (f"step {number}: {warning}" for warning in line.warnings)
                path.append(_Step(game, memory, (*step.warnings, *warnings)))
        if len(step.lines) < MOST_TRIES_OF_A_STEP:
            step.lines.extend(line.departures())
    return failure


def _told(error: Exception) -> str:
    if isinstance(error, RefereeError):
        return f"the referee paused the game ({error}): {error.__cause__!r}"
    return str(error)
