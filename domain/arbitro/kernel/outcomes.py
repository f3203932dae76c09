"""What chance did in a game, read back from its events."""

from collections.abc import Iterable
from typing import NamedTuple

from arbitro.kernel.chance import Chance
from arbitro.kernel.events import (
    CardPickedAtRandom,
    CoinFlipped,
    DeckShuffled,
    Event,
    PlayerPickedAtRandom,
)
from arbitro.kernel.history import Command, moments
from arbitro.kernel.players import PLAYERS
from arbitro.kernel.remedies import PileReshuffled


class Outcome(NamedTuple):
    """The number picked below `among`, or the order given to that many cards."""

    sequence: int
    among: int
    result: int | tuple[int, ...]

    def follows_from(self, chance: Chance) -> bool:
        if isinstance(self.result, tuple):
            cards = len(self.result)
            return cards == self.among and self.result == chance.order(self.sequence, cards)
        return 0 < self.among < 1 << 31 and self.result == chance.pick(self.sequence, self.among)


class OtherChanceError(Exception):
    """The rules asked chance for something other than what was recorded next."""


class RecordedChance:
    """Gives recorded outcomes in their order, whatever sequence numbers they now fall on."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self._outcomes = iter(outcomes)

    def pick(self, sequence: int, among: int) -> int:
        result = self._next(among)
        if not isinstance(result, int):
            raise OtherChanceError
        return result

    def order(self, sequence: int, cards: int) -> tuple[int, ...]:
        result = self._next(cards)
        if not isinstance(result, tuple):
            raise OtherChanceError
        return result

    def _next(self, among: int) -> int | tuple[int, ...] | None:
        outcome = next(self._outcomes, None)
        return outcome.result if outcome and outcome.among == among else None


def outcomes_in(commands: Iterable[Command]) -> list[Outcome]:
    """Every flip, random pick and shuffle, in order."""
    found = (_outcome(moment.sequence, moment.event) for moment in moments(commands))
    return [outcome for outcome in found if outcome]


def _outcome(sequence: int, event: Event) -> Outcome | None:
    match event:
        case CoinFlipped():
            return Outcome(sequence, 2, 0 if event.heads else 1)
        case PlayerPickedAtRandom():
            return Outcome(sequence, 2, PLAYERS.index(event.player))
        case CardPickedAtRandom():
            return Outcome(sequence, event.among, event.position)
        case DeckShuffled():
            return Outcome(sequence, event.count, event.order)
        case PileReshuffled():
            return Outcome(sequence, len(event.places), event.order)
    return None
