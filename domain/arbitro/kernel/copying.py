"""A copy of a state, for a search to play on without folding the whole history again."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, Final, TypeVar

from arbitro.kernel.messages import CardRef
from arbitro.kernel.state import State

S = TypeVar("S", bound=State[Any])

_IMMUTABLE: Final = frozenset({int, str, bool, type(None), CardRef})


def copy_of(state: S) -> S:
    """Shares nothing that an event can change. The state's caches start empty."""
    copies: dict[int, Any] = {}
    twin: S = _copy(state, copies)
    for field in fields(state):
        if not field.compare:
            setattr(twin, field.name, getattr(type(state)(), field.name))
    return twin


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    kind = type(value)
    if kind in (list, tuple, set):
        return kind([copies.get(id(item)) or _copy(item, copies) for item in value])
    if kind is dict:
        return {key: _copy(item, copies) for key, item in value.items()}
    if id(value) in copies:
        return copies[id(value)]
    layout = _layout(kind)
    if not layout:
        return value
    twin = copies[id(value)] = object.__new__(kind)
    for name, own in layout:
        item = getattr(value, name)
        if own and type(item) not in _IMMUTABLE:
            item = _copy(item, copies)
        object.__setattr__(twin, name, item)
    return twin


@cache
def _layout(kind: type) -> tuple[tuple[str, bool], ...]:
    """A dataclass's fields, and whether each is part of the position, as a declaration is not."""
    return tuple((f.name, f.compare) for f in fields(kind)) if is_dataclass(kind) else ()
