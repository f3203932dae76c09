"""Saying how two positions differ: which field of which card."""

from collections.abc import Mapping
from typing import Final

from arbitro.replay.scenarios.verdicts import MismatchError

Facts = Mapping[str, Mapping[str, object]]
"""The fields of each thing on the table, under the words that name it. `place` is where it is."""

MOST_TOLD: Final = 4
LONGEST_LIST: Final = 6


def require_same(expected: Facts, found: Facts) -> None:
    """Only the fields that are expected are compared. A thing out of place has only that told."""
    differences = []
    for thing in {**expected, **found}:
        theirs, ours = expected.get(thing, _NOWHERE), found.get(thing, _NOWHERE)
        fields = ["place"] if theirs.get("place") != ours.get("place") else theirs
        differences += [
            f"{thing}: {_told(name, ours.get(name), theirs[name])}"
            for name in fields
            if theirs[name] != ours.get(name)
        ]
    if differences:
        untold = len(differences) - MOST_TOLD
        raise MismatchError(
            "; ".join(differences[:MOST_TOLD] + [f"and {untold} more"] * (untold > 0))
        )


_NOWHERE: Final = {"place": "nowhere"}


def _told(field: str, ours: object, theirs: object) -> str:
    """Long lists are told from the first place at which they differ."""
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) > LONGEST_LIST:
        same = next(
            (n for n, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]), 0
        )
        field += f" from place {same + 1}"
        ours, theirs = ours[same:][:LONGEST_LIST], theirs[same:][:LONGEST_LIST]
    return f"{field} is {_shown(ours)}, the case has {_shown(theirs)}"


def _shown(value: object) -> str:
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(str, value))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
