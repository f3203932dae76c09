"""The printed facts of the known cards that have no declaration, from `cards/undeclared.tsv`.

They let such a card stand in a written position, without its texts. It is not playable.
"""

import csv
from functools import cache
from importlib import resources
from typing import Any, NoReturn

from arbitro.kernel.catalogue import KnownCard
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Ability, Announced, Attack, Effect
from arbitro.pokemon.declarations import UNKNOWN, Printed
from arbitro.pokemon.energy_types import COLORLESS
from arbitro.pokemon.scopes import Resolution


class UndeclaredTextError(Exception):
    """The game reached a text of a card that is not playable."""


def undeclared(card: KnownCard) -> Printed:
    row = _rows().get(card.id)
    if row is None:
        return UNKNOWN
    resisted, _, amount = row["resistance"].partition(" ")
    facts: dict[str, Any] = {
        "kind": row["kind"],
        "stage": row["stage"] or None,
        "types": _listed(row["type"]),
        "weakness": row["weakness"] or None,
        "resistance": (resisted, int(amount)) if resisted else None,
        "tags": _listed(row["tags"]),
    }
    return Printed(
        id=card.id,
        name=card.name,
        evolves_from=row["evolves_from"],
        hp=int(row["hp"] or 0),
        retreat=int(row["retreat"] or 0),
        abilities=tuple(Ability(name) for name in _listed(row["abilities"])),
        attacks=tuple(_attack(written) for written in _listed(row["attacks"])),
        text=Announced("", _UNDECLARED) if row["kind"] in ("item", "supporter") else None,
        provides=(COLORLESS,) if row["kind"] == "special-energy" else (),
        **facts,
    )


@cache
def _rows() -> dict[str, dict[str, str]]:
    text = resources.files("arbitro.pokemon.cards").joinpath("undeclared.tsv").read_text("utf-8")
    rows = csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return {row["id"]: row for row in rows}


def _listed(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split(";")))


def _attack(written: str) -> Attack:
    """`name|cost|damage`, with `|text` added if it has any."""
    name, cost, damage, *text = written.split("|")
    return Attack(name, _UNDECLARED if text else _NO_TEXT, cost, int(damage))


def _refuse(resolution: Resolution) -> NoReturn:
    raise UndeclaredTextError(resolution.cause.ability)


def _nothing(resolution: Resolution) -> Flow[bool]:
    yield from ()
    return False


_UNDECLARED = Effect("undeclared", _refuse)
_NO_TEXT = Effect("", _nothing)
