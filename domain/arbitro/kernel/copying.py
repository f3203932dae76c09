"""A copy of a state, for a search to play on without folding the whole history again."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Final, NamedTuple, TypeVar

from arbitro.kernel.messages import CardRef
from arbitro.kernel.players import Player
from arbitro.kernel.state import State

S = TypeVar("S", bound=State[Any])

_IMMUTABLE: Final = (int, str, bool, Player, CardRef)


class _Layout(NamedTuple):
    """`mutable` leaves out what is no part of the position, such as a card's declaration."""

    values: Callable[[Any], tuple[Any, ...]]
    mutable: tuple[str, ...]


def copy_of(state: S) -> S:
    """Shares nothing that an event can change. The state's caches start empty."""
    twin, copies = type(state)(), dict[int, Any]()
    for field in fields(state):
        if field.compare:
            setattr(twin, field.name, _copy(getattr(state, field.name), copies))
    return twin


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    kind: type = type(value)
    if kind is list or kind is tuple or kind is set:
        return kind([copies.get(id(item)) or _copy(item, copies) for item in value])
    if kind is dict:
        return {key: _copy(item, copies) for key, item in value.items()}
    layout = _layout(kind)
    if layout is None or id(value) in copies:
        return copies.get(id(value), value)
    twin = copies[id(value)] = kind(*layout.values(value))
    for name in layout.mutable:
        if (item := getattr(value, name)) is not None:
            object.__setattr__(twin, name, _copy(item, copies) if item else type(item)())
    return twin


@cache
def _layout(kind: type) -> _Layout | None:
    if not is_dataclass(kind):
        return None
    mutable = (f.name for f in fields(kind) if f.compare and f.type not in _IMMUTABLE)
    return _Layout(attrgetter(*(f.name for f in fields(kind))), tuple(mutable))
