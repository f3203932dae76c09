"""The formats: their limits, and which sets each allows on which days."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from importlib import resources
from typing import Final, NamedTuple

from arbitro.kernel.catalogue import KnownCard
from arbitro.kernel.decklists.identity import Listed
from arbitro.kernel.decklists.legality import Occasion, Period, pool_problems
from arbitro.kernel.decks import DeckProblem
from arbitro.swu.citations import cr
from arbitro.swu.decks.construction import CONSTRUCTED, LIMITED, Limits

RELEASES: Final = {
    "SOR": date(2024, 3, 8),
    "SHD": date(2024, 7, 12),
    "TWI": date(2024, 11, 8),
    "JTL": date(2025, 3, 14),
    "LOF": date(2025, 7, 11),
    "IBH": date(2025, 10, 3),
    "SEC": date(2025, 11, 7),
    "LAW": date(2026, 3, 13),
    "TS26": date(2026, 5, 8),
    "ASH": date(2026, 7, 17),
}
LEFT_PREMIER: Final = dict.fromkeys(("SOR", "SHD", "TWI"), RELEASES["LAW"])
NEVER_PREMIER: Final = frozenset({"TS26"})


class Format(NamedTuple):
    """`pool` gives the days on which each set is legal. Without one, any card is."""

    limits: Limits
    pool: Mapping[str, Period] | None = None


FORMATS: Final = {
    "premier": Format(
        CONSTRUCTED,
        {
            code: Period(released, LEFT_PREMIER.get(code, date.max))
            for code, released in RELEASES.items()
            if code not in NEVER_PREMIER
        },
    ),
    "eternal": Format(CONSTRUCTED, {code: Period(day) for code, day in RELEASES.items()}),
    "limited": Format(LIMITED),
    "sealed": Format(LIMITED),
    "draft": Format(LIMITED._replace(rule=cr("10.3.4"))),
    "twin-suns": Format(CONSTRUCTED._replace(multiplayer=True)),
}


def format_problems(listed: Sequence[Listed], occasion: Occasion) -> Iterator[DeckProblem]:
    """Any printing of a card is legal while one of them is."""
    pool = FORMATS[occasion.format].pool
    if pool is None:
        return

    def periods(card: KnownCard) -> list[Period]:
        codes = {printing.partition("_")[0] for printing in (card.id, *card.reprints)}
        return [pool[code] for code in codes if code in pool]

    yield from pool_problems(listed, occasion, periods, cr("9.2.2d"))


def published_suspensions() -> str:
    return resources.files(__package__).joinpath("suspended.csv").read_text("utf-8")
