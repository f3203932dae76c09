"""The ruling on a decklist, as every game gives it."""

from typing import Literal, NamedTuple

import msgspec

from arbitro.kernel.language import Text

Section = Literal["main", "sideboard", "leader", "base"]


class DeckCard(msgspec.Struct, frozen=True):
    """Copies of one card, under the id of its first printing."""

    id: str
    count: int
    section: Section = "main"


class DeckProblem(NamedTuple):
    """Something wrong with a list. `line` is None when it concerns the whole deck."""

    code: str
    message: Text
    line: int | None = None
    rule: str = ""


class DeckReport(NamedTuple):
    """`legal` is None when unknown cards are the only doubt."""

    legal: bool | None
    playable: bool
    cards: tuple[DeckCard, ...]
    problems: tuple[DeckProblem, ...]

    @property
    def brought(self) -> list[str]:
        """The id of each card that starts a game: all but the sideboard."""
        return [c.id for c in self.cards if c.section != "sideboard" for _ in range(c.count)]


class UnreadableDeckError(ValueError):
    """The text is not a decklist of this game at all."""
