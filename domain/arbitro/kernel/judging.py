"""What a title gives the judges: its penalties, its corrections and the modifiers on a card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from arbitro.kernel.events import GameEnded
from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import Player
from arbitro.kernel.remedies import LOSING_PENALTIES, Move, Penalty
from arbitro.kernel.remedy_objections import CANNOT_GO_THERE, RefusedError
from arbitro.kernel.table import Flow

BY_REMEDY: Final = Cause("REF.6")
BY_REWIND: Final = Cause("REF.7")
BY_CORRECTION: Final = Cause("REF.8")
BY_TAKE_BACK: Final = Cause("REF.9")

GENERAL_PENALTIES: Final[tuple[Penalty, ...]] = ("caution", "warning", *LOSING_PENALTIES)


class Modifier(NamedTuple):
    """One change now made to a card. `until` is empty for one that lasts while its source does."""

    alters: str
    cause: Cause
    amounts: tuple[int, ...] = ()
    name: str = ""
    until: str = ""


def _immovable(table: Any, card: Any, move: Move) -> None:
    raise RefusedError(CANNOT_GO_THERE.about(move.card))


def _nothing_to_check(table: Any) -> Flow[None]:
    yield from ()


@dataclass(frozen=True, kw_only=True)
class Judging:
    """A correction's steps take the title's table, and raise `RefusedError` at the impossible."""

    penalties: tuple[Penalty, ...] = GENERAL_PENALTIES
    ending_by_penalty: Callable[[Any], tuple[GameEnded, Cause] | None] = lambda state: None
    """How the penalties that do not lose a game outright end it in this state, if they do."""
    move: Callable[[Any, Any, Move], None] = _immovable
    """Moves a card, or makes the token that the move names if the card is None."""
    card_settings: Mapping[str, Callable[[Any, Any, int], None]] = field(default_factory=dict)
    player_settings: Mapping[str, Callable[[Any, Player, int], None]] = field(default_factory=dict)
    settle: Callable[[Any], Flow[None]] = _nothing_to_check
    """Runs the checks that the game makes by itself between actions."""
    modifiers: Callable[[Any, Any], list[Modifier]] = lambda state, card: []
    workings: Callable[[Any, Any], Mapping[str, list[Term]]] = lambda state, card: {}
    """The arithmetic behind each number that a card in play has now."""
