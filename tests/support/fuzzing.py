"""Valid samples, changed at random in ways that keep most of their structure."""

import copy
import os
from collections import defaultdict

from google.protobuf.descriptor import FieldDescriptor
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

ODD_NUMBERS = (0, -1, 1, 2, 3, 10, 15, 61, 999, 1001, 100_000, 2**31 - 1, -(2**31))
ODD_TEXTS = ("", " ", "p1", "p2", "0", "-1", "{x}", "%s", "\0", "\x1b[2J", "ñ😀", "a\nb", "x" * 300)
_ODD_VALUES = (None, True, False, 0.5, 2**63, 10**30, [], [[]], [None], {}, {"": {}}, "\ud800")


def fuzzed(examples):
    """Gives a test a seeded `rng`. ARBITRO_FUZZ=100 runs a hundred times the examples."""
    examples *= int(os.environ.get("ARBITRO_FUZZ", "1"))
    quick = settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
    )
    return lambda test: quick(given(rng=st.randoms(use_true_random=True))(test))


def mutated(document, rng, extras=()):
    """A copy of JSON with a few changes. `extras` are keys, each with a value, to add anywhere.

    A kind of field is picked first, so that rare ones are changed as often as common ones.
    """
    document = copy.deepcopy(document)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        kinds = defaultdict(list)
        _gather(document, ("", ""), kinds)
        if kinds:
            places = rng.choice(list(kinds.values()))
            _change(rng.choice(places), places, rng, extras)
    return document


def _gather(value, names, kinds):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            kind = (names[1], key if isinstance(value, dict) else f"{names[1]}[]")
            kinds[kind].append((value, key))
            _gather(value[key], kind, kinds)


def _change(place, alike, rng, extras):
    (holder, key), (other_holder, other_key) = place, rng.choice(alike)
    value, way = holder[key], rng.random()
    if extras and isinstance(holder, dict) and way < 0.3:
        holder.update([copy.deepcopy(rng.choice(extras))])
    elif way < 0.1 or (way > 0.95 and isinstance(holder, list)):
        holder[key], other_holder[other_key] = map(copy.deepcopy, (other_holder[other_key], value))
    elif way < 0.45:
        holder[key] = copy.deepcopy(other_holder[other_key])
    elif way < 0.6:
        del holder[key]
    elif way < 0.7:
        holder[key] = copy.deepcopy(rng.choice([*_ODD_VALUES, *ODD_TEXTS, *ODD_NUMBERS]))
    else:
        holder[key] = _near(value, rng)


def _near(value, rng):
    match value:
        case bool():
            return not value
        case int():
            return rng.choice([value + 1, value - 1, rng.randrange(130), rng.choice(ODD_NUMBERS)])
        case str():
            return rng.choice([value[:-1], value.lower(), value * 2, rng.choice(ODD_TEXTS)])
        case list():
            return copy.deepcopy(rng.choice([value[::-1], value + value, value[1:], []]))
    return {}


def scramble(message, rng, numbers, texts, chance=0.7):
    """Set fields of a proto message at random, mostly to the numbers and texts that are given."""
    descriptor = message.DESCRIPTOR
    fields = [f for f in descriptor.fields if not f.containing_oneof and rng.random() < chance]
    fields += [rng.choice(oneof.fields) for oneof in descriptor.oneofs if rng.random() < chance]
    for field in fields:
        for _ in range(rng.choice([1, 1, 1, 2, 5]) if field.is_repeated else 1):
            held = getattr(message, field.name)
            if field.message_type:
                inner = held.add() if field.is_repeated else held
                inner.SetInParent()
                scramble(inner, rng, numbers, texts, max(chance, 0.7))
            elif field.is_repeated:
                held.append(_scalar(field, rng, numbers, texts))
            else:
                setattr(message, field.name, _scalar(field, rng, numbers, texts))
    return message


def _scalar(field, rng, numbers, texts):
    odd = rng.random() < 0.1
    if field.enum_type:
        return rng.choice([0, 99, -1] if odd else list(field.enum_type.values_by_number)[1:])
    if field.type == FieldDescriptor.TYPE_BOOL:
        return rng.random() < 0.5
    if field.type == FieldDescriptor.TYPE_STRING:
        return rng.choice(ODD_TEXTS if odd else texts.get(field.name, ODD_TEXTS))
    return rng.choice(ODD_NUMBERS if odd else numbers)
