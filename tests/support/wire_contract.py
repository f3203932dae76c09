"""Walks our structs and the proto messages side by side."""

from typing import Literal, get_args, get_origin

from google.protobuf.descriptor import FieldDescriptor
from msgspec import Struct

from arbitro.kernel.decisions import Decision, Option
from arbitro.kernel.events import Event
from arbitro.kernel.intents import Intent
from arbitro.kernel.messages import Public
from arbitro.kernel.rejections import Rejection
from arbitro.replay.titles import TITLE_IDS
from arbitro.replay.wire import oneofs
from arbitro.replay.wire.converter import TIMESTAMP, enum_name, shapes_of
from arbitro.replay.wire.wording import WordedDecision, WordedOption, WordedRejection

WORDED = {Decision: WordedDecision, Option: WordedOption, Rejection: WordedRejection}
SCALARS = {
    str: FieldDescriptor.TYPE_STRING,
    int: FieldDescriptor.TYPE_INT32,
    bool: FieldDescriptor.TYPE_BOOL,
}


def mismatches(cls, descriptor):
    """A sentence for each difference between a struct and its message, and all that they hold."""
    if oneofs.is_wrapper(descriptor):
        yield from _wrapper_mismatches(cls, descriptor)
        return
    shapes = shapes_of(WORDED.get(cls, cls))
    for name in descriptor.fields_by_name.keys() - shapes.keys():
        yield f"{cls.__name__} lacks the field {name} of message {descriptor.full_name}"
    for name, shape in shapes.items():
        if name in descriptor.fields_by_name:
            yield from _field_mismatches(shape, descriptor.fields_by_name[name])
        else:
            yield f"message {descriptor.full_name} lacks the field {name}"


def _wrapper_mismatches(base, wrapper):
    for package in TITLE_IDS if base is Public else (oneofs.KERNEL, *TITLE_IDS):
        classes = oneofs.classes_of(base, package)
        if package != oneofs.KERNEL and package not in wrapper.fields_by_name:
            yield f"message {wrapper.full_name} lacks the member {package}"
            continue
        own = wrapper if package == oneofs.KERNEL else wrapper.fields_by_name[package].message_type
        if base is Public:
            yield from mismatches(classes[0], own)
            continue
        members = {f.message_type.name: f for f in own.fields if f.name not in TITLE_IDS}
        for name in members.keys() - {cls.__name__ for cls in classes}:
            yield f"{package} lacks the {base.__name__} {name} of message {own.full_name}"
        for cls in classes:
            if cls.__name__ in members:
                yield from mismatches(cls, members[cls.__name__].message_type)
            else:
                yield f"message {own.full_name} lacks a member for {cls.__name__}"


def _field_mismatches(shape, field):
    item = getattr(shape.item, "__supertype__", shape.item)
    if shape.repeated != field.is_repeated:
        yield f"{field.full_name} must {'' if shape.repeated else 'not '}be repeated"
    if field.enum_type:
        wanted = {enum_name(field.enum_type, x) for x in ("unspecified", *get_args(item)) if x}
        for name in wanted ^ set(field.enum_type.values_by_name):
            yield f"{field.full_name} and its Literal do not both have {name}"
    elif isinstance(item, type) and issubclass(item, Struct):
        if not field.message_type:
            yield f"{field.full_name} must be a message"
            return
        name = item.__name__.removeprefix("Worded")
        if item is not Public and field.message_type.name != name:
            yield f"{field.full_name} must be a {name}"
        yield from mismatches(item, field.message_type)
    elif not (item is int and field.message_type and field.message_type.full_name == TIMESTAMP):
        yield from _scalar_mismatches(str if get_origin(item) is Literal else item, shape, field)


def _scalar_mismatches(scalar, shape, field):
    if field.type != SCALARS.get(scalar):
        yield f"{field.full_name} must hold a {scalar}, as a string, int32 or bool"
    if shape.optional != field.has_presence:
        yield f"{field.full_name} must {'' if shape.optional else 'not '}be optional"


def example(cls, *, full):
    """An instance with every field set, or with each at the least that its type allows."""
    if cls in (Event, Intent):
        return example(oneofs.classes_of(cls, oneofs.KERNEL)[0], full=full)
    return cls(*(_example_field(shape, full) for shape in shapes_of(cls).values()))


def _example_field(shape, full):
    item = getattr(shape.item, "__supertype__", shape.item)
    if shape.repeated:
        return (_example_item(item, True), _example_item(item, False)) if full else ()
    return None if shape.optional and not full else _example_item(item, full)


def _example_item(item, full):
    if get_origin(item) is Literal:
        return get_args(item)[-1 if full else 0]
    if item in SCALARS:
        return {str: 'Poké "Ball"\n\x01😀', int: -7, bool: True}[item] if full else item()
    return example(item, full=full)
