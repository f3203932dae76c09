"""Standard: which regulation marks are legal on which days (FMT.1 to FMT.3)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, Final, NamedTuple

from arbitro.kernel.catalogue import Catalogue, KnownCard
from arbitro.kernel.decklists.identity import Listed
from arbitro.kernel.decklists.legality import Occasion, OccasionError, Period, pool_problems
from arbitro.kernel.decks import DeckProblem
from arbitro.pokemon.decks.identity import is_basic_energy, older_printings

FRIDAY: Final = 4
RELEASES: Final = {
    "SVI": date(2023, 3, 31),
    "SVP": date(2023, 3, 31),
    "PAL": date(2023, 6, 9),
    "OBF": date(2023, 8, 11),
    "MEW": date(2023, 9, 22),
    "PAR": date(2023, 11, 3),
    "PAF": date(2024, 1, 26),
    "TEF": date(2024, 3, 22),
    "TWM": date(2024, 5, 24),
    "SFA": date(2024, 8, 2),
    "SCR": date(2024, 9, 13),
    "SSP": date(2024, 11, 8),
    "PRE": date(2025, 1, 17),
    "JTG": date(2025, 3, 28),
    "DRI": date(2025, 5, 30),
    "WHT": date(2025, 7, 17),
    "BLK": date(2025, 7, 17),
    "MEG": date(2025, 9, 26),
    "MEP": date(2025, 9, 26),
    "PFL": date(2025, 11, 14),
    "ASC": date(2026, 1, 30),
    "POR": date(2026, 3, 27),
    "CRI": date(2026, 5, 22),
    "PBL": date(2026, 7, 17),
}


class Format(NamedTuple):
    """When a set released on a day becomes legal, and the day on which each mark rotated out."""

    legal_from: Callable[[date], date]
    rotations: Mapping[str, date]


def _second_friday_after(day: date) -> date:
    return day + timedelta(14 - (day.weekday() - FRIDAY) % 7)


def _day_before(day: date) -> date:
    return day - timedelta(1)


FORMATS: Final = {
    "standard": Format(_second_friday_after, {"G": date(2026, 4, 10)}),
    "standard-live": Format(_day_before, {"G": date(2026, 3, 26)}),
}


def format_problems(
    catalogue: Catalogue[Any], listed: Sequence[Listed], occasion: Occasion
) -> Iterator[DeckProblem]:
    """Any printing of a card is legal while one of them is. Tags such as `TWM:H` list them."""
    legal_from, rotations = FORMATS[occasion.format]
    if occasion.day < (earliest := legal_from(min(RELEASES.values()))):
        raise OccasionError(f"the Standard card pool is not known before {earliest}")

    def periods(card: KnownCard) -> list[Period]:
        if is_basic_energy(card):
            return [Period()]
        current = catalogue.printings[older_printings().get(card.id, card.id)]
        marks = (tag.split(":") for tag in current.tags if ":" in tag)
        return [
            Period(legal_from(RELEASES[code]), rotations.get(mark, date.max))
            for code, mark in marks
        ]

    return pool_problems(listed, occasion, periods, "FMT.1")
