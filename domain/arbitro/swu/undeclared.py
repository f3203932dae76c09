"""The printed facts of the known cards that have no declaration, from `cards/undeclared.tsv`.

They let such a card lie in a hand, deck or discard pile of a written position. It is not playable.
"""

import csv
from functools import cache
from importlib import resources
from typing import Any

from arbitro.swu.declarations import Printed

_NUMBERS = ("cost", "power", "hp", "upgrade_power", "upgrade_hp")
_LISTS = ("aspects", "traits")
_FLAGS = ("unique", "token")


@cache
def undeclared_cards() -> dict[str, Printed]:
    text = resources.files("arbitro.swu.cards").joinpath("undeclared.tsv").read_text("utf-8")
    rows = csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return {row["id"]: _facts(row) for row in rows}


def _facts(row: dict[str, str]) -> Printed:
    facts: dict[str, Any] = {name: value for name, value in row.items() if value}
    facts |= {name: int(row[name] or 0) for name in _NUMBERS}
    facts |= {name: tuple(filter(None, row[name].split(","))) for name in _LISTS}
    facts |= {name: bool(row[name]) for name in _FLAGS}
    return Printed(**facts, facts_only=True)
