"""Printing a game: its log and its board."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Final

from arbitro.cli.terminal import safe
from arbitro.kernel.language import Text
from arbitro.replay.boards import draw_board
from arbitro.replay.boards.frame import WIDTH
from arbitro.replay.narration import Line, Voice
from arbitro.replay.wire.views import View
from arbitro.replay.wire.wording import WordedRejection

_INDENT: Final = "  "
_REJECTED: Final = Text("Rejected: {0} [{1}]", "Rechazada: {0} [{1}]")


def print_wrapped(text: str, lead: str = "") -> None:
    """Untrusted text within the width of a board, hanging from what leads it."""
    hanging = " " * (len(lead) + 2) if lead else ""
    lines = wrap(
        safe(text), WIDTH, initial_indent=lead, subsequent_indent=hanging, break_on_hyphens=False
    )
    print("\n".join(lines))


def print_log(lines: Iterable[Line], *, numbered: bool = False, spaced: bool = True) -> None:
    for line in lines:
        if spaced and not line.depth:
            print()
        number = f"{line.sequence:>5}  " if numbered else ""
        print_wrapped(line.text, number + _INDENT * line.depth)


def print_rejection(voice: Voice, rejection: WordedRejection) -> None:
    print_wrapped(voice.say(_REJECTED, rejection.message, rejection.rule), _INDENT)


def print_board(voice: Voice, view: View, *, piles: bool = False) -> None:
    print()
    for line in draw_board(voice, view.board, view.seat or "p1", piles=piles):
        print(safe(line))
