"""The words and card notation of one game's lists."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from arbitro.kernel.decklists.names import folded
from arbitro.kernel.decks import Section

SINGLE_CARD_SECTIONS: tuple[Section, ...] = ("leader", "base")


class Dialect(NamedTuple):
    headings: Mapping[str, Section | None]
    """Each heading or footer, as `heading_in` gives it, with the section that it opens."""
    name_and_printing: Callable[[str], tuple[str, str]]
    """Splits a card as a player writes it. Either part may be empty."""

    def is_heading(self, text: str) -> bool:
        return heading_in(text) in self.headings

    def section_of(self, text: str) -> Section | None:
        return self.headings.get(heading_in(text))


def heading_in(text: str) -> str:
    """The words of a heading. Its number is ignored: sites differ on what it counts."""
    return re.sub(r"(?<=.)(?:cards|cartas)$", "", folded(re.sub(r"\d", "", text)))
