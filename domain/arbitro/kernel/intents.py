"""What a player asks the referee for. Each game adds its own actions."""

from typing import Final

from arbitro.kernel.messages import CardRef, Public


class Intent(Public, frozen=True, tag=True):
    """Stored under its class name, so that name is permanent."""

    @property
    def phrase(self) -> str:
        """The key of the game's phrase that says it in words."""
        return type(self).__name__

    @property
    def futile(self) -> bool:
        """Whether it gives something up for nothing, which is legal but seldom meant."""
        return False


class Pick(Public, frozen=True):
    """One option of a decision, by its key and card. `amount` is its share of a distribution."""

    key: str = ""
    card: CardRef | None = None
    amount: int = 0


class Choose(Intent, frozen=True):
    """The answer to any decision but "take an action"."""

    picks: tuple[Pick, ...] = ()
    number: int = 0
    name: str = ""


class Concede(Intent, frozen=True):
    """Give up the game. Open to either player at any time."""


class NameCard(Intent, frozen=True):
    """Under declared chance, say what one of your unknown cards is, so as to play it."""

    card: CardRef
    card_id: str


AT_ANY_TIME: Final = (Concede, NameCard)
"""The intents that answer no decision."""
