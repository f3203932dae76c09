"""Finds the place of an event, intent or board in the proto messages that wrap one.

A wrapper is a message with a oneof called `kind`. Its members are named after the kernel's
classes, or after a title: that member is the title's own wrapper, or its board.
"""

from functools import cache
from typing import Any, Final, get_type_hints

from msgspec import Struct

from arbitro.kernel import events, intents, remedies
from arbitro.kernel.events import Event
from arbitro.kernel.intents import Intent
from arbitro.kernel.title import declared_in
from arbitro.replay.titles import TITLE_IDS, title_named

KIND: Final = "kind"
KERNEL: Final = "kernel"


def is_wrapper(descriptor: Any) -> bool:
    return KIND in descriptor.oneofs_by_name


def member_for(cls: type[Struct], wrapper: Any) -> Any:
    """The field of a wrapper that leads to a class."""
    package = cls.__module__.split(".")[1]
    if package in TITLE_IDS and package in wrapper.fields_by_name:
        return wrapper.fields_by_name[package]
    for field in wrapper.fields:
        if field.message_type.name == cls.__name__:
            return field
    raise LookupError(f"{wrapper.name} has no member for {cls.__name__}")


def package_of_member(name: str, enclosing: str) -> str:
    return name if name in TITLE_IDS else enclosing


@cache
def class_for(name: str, base: type[Struct], package: str) -> type[Struct]:
    """The class behind the member of a wrapper whose message has this name."""
    classes = classes_of(base, package)
    if base in (Event, Intent):
        return {cls.__name__: cls for cls in classes}[name]
    return classes[0]


def classes_of(base: type[Struct], package: str) -> tuple[type[Struct], ...]:
    """A package's events, its intents or, for any other base, its board."""
    if package == KERNEL:
        return tuple(c for module in (events, remedies, intents) for c in declared_in(module, base))
    title = title_named(package)
    if base in (Event, Intent):
        return title.events if base is Event else title.intents
    return (get_type_hints(title.board)["return"],)
