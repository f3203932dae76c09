"""Immutable values that leave the domain. Each has a proto message of the same name and fields."""

from typing import Final, Self

import msgspec

from arbitro.kernel.players import SIGHT_SLOT, Viewer


class Message(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Shown to judges only, unless a subclass says what others may see.

    Fields are strings, integers, booleans, other messages, None, or tuples of those.
    """

    def disclosed(self, viewer: Viewer) -> Self | None:
        """What this viewer may know of the fields. Cards within are redacted afterwards."""
        return None


class Public(Message, frozen=True):
    """A message whose numbers and words are open information. Its cards may still be hidden."""

    def disclosed(self, viewer: Viewer) -> Self | None:
        return self


class CardRef(Public, frozen=True):
    """A mention of a physical card: the only way a message may speak of one.

    To the referee and to judges, `handle` is the card's permanent number. Every other viewer
    numbers cards in the order they come into sight, and gives a new number to one they had lost
    track of. `sight` holds those numbers (p1, p2, spectator) as of this mention, with 0 for a
    viewer who cannot see the card. An empty `card_id` is a card unknown even to the referee.
    """

    handle: int = 0
    card_id: str = ""
    sight: tuple[int, ...] = ()

    def handle_for(self, viewer: Viewer) -> int:
        """The viewer's number for the card, or 0 if it is hidden from them."""
        if viewer == "judge":
            return self.handle
        return self.sight[SIGHT_SLOT[viewer]] if self.sight else 0


HIDDEN: Final = CardRef()


class Pile(Public, frozen=True):
    """A hand, deck or other heap: everyone knows its size, and sees only the cards they may."""

    size: int = 0
    cards: tuple[CardRef, ...] = ()

    def disclosed(self, viewer: Viewer) -> Self:
        if viewer == "judge":
            return self
        slot = SIGHT_SLOT[viewer]
        return type(self)(self.size, tuple([c for c in self.cards if c.sight and c.sight[slot]]))


class Cause(Public, frozen=True):
    """Why an event happened: a rule, and the card ability that invoked it if there was one."""

    rule: str = ""
    card: CardRef | None = None
    ability: str = ""

    def disclosed(self, viewer: Viewer) -> Self:
        if self.card is None or self.card.handle_for(viewer):
            return self
        return type(self)(card=self.card)


class Term(Public, frozen=True):
    """One step in the working of a number: `add` 30, `multiply` by 2, `set` to 0."""

    operation: str
    value: int
    cause: Cause


class Ruleset(Public, frozen=True):
    """The edition of the rules that a game is played under, and its house rules."""

    name: str = "current"
    house_rules: tuple[str, ...] = ()
