"""Lists typed or exported as text: headings, and lines of a count and a card."""

import re
from collections.abc import Callable, Mapping
from typing import Final

from arbitro.kernel.decklists.entries import Decklist
from arbitro.kernel.decklists.names import folded
from arbitro.kernel.decks import Section

Headings = Mapping[str, Section | None]
"""Each heading or footer, folded and without its number, with the section that it opens."""

MAX_LINE: Final = 200
_BULLET: Final = r"(?:[*•-] )?"
_COUNTED: Final = (
    re.compile(_BULLET + r"x?(?P<count>-?\d+(?:[.,]\d+)?)(?: ?[x×])?[ |]+(?P<card>.+)", re.I),
    re.compile(_BULLET + r"(?P<card>.+) [x×] ?(?P<count>\d+)", re.I),
)
_COMMENT: Final = ("#", "//", "***", "```")
_YEAR: Final = re.compile(r"20\d\d\b")


def read_text(
    text: str, headings: Headings, name_and_printing: Callable[[str], tuple[str, str]]
) -> Decklist:
    """Reads every line. Words above the first card or heading are a title, and are passed over."""
    decklist = Decklist()
    section: Section | None = None
    begun = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(raw.split())
        if len(line) > MAX_LINE:
            decklist.add_unreadable(number, line)
        elif not folded(line) or (not begun and _YEAR.match(line)):
            continue
        elif (heading := heading_in(line)) in headings and not line[0].isdigit():
            section, begun = headings[heading], True
        elif line.startswith(_COMMENT):
            continue
        elif entry := _entry(line, section, headings):
            count, card, place = entry
            decklist.add(number, count, *name_and_printing(card), place)
            begun = True
        elif begun or name_and_printing(line)[1]:
            decklist.add_unreadable(number, line)
    return decklist


def heading_in(text: str) -> str:
    """The words of a heading. Its number is ignored: sites differ on what it counts."""
    return re.sub(r"\d+(?:cards|cartas)?$", "", folded(text))


def _entry(
    line: str, section: Section | None, headings: Headings
) -> tuple[str, str, Section | None] | None:
    """A line's count, card and section. A leader or base needs no count, and may be labelled."""
    label, _, rest = line.partition(": ")
    if rest and (labelled := headings.get(folded(label))) in ("leader", "base"):
        line, section = rest, labelled
    for pattern in _COUNTED:
        if match := pattern.fullmatch(line):
            return match["count"], match["card"], section
    return ("1", line, section) if section in ("leader", "base") else None
