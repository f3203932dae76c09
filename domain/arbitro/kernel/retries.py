"""Telling a request that is sent again from a new one."""

from arbitro.kernel.events import Event, Remedy
from arbitro.kernel.history import Command
from arbitro.kernel.intents import Intent
from arbitro.kernel.messages import CardRef
from arbitro.kernel.players import Player
from arbitro.kernel.redaction import with_cards


def request_key(command: Command) -> tuple[str, str]:
    return (asker_of(command.opening), command.request_id)


def asker_of(opening: Event) -> str:
    """Each seat and each judge has request ids of their own."""
    if isinstance(opening, Remedy):
        return f"judge {opening.judge}"
    return str(getattr(opening, "player", ""))


def as_sent(intent: Intent, player: Player) -> Intent:
    """A recorded intent as its seat wrote it: by that seat's handles alone."""
    return with_cards(intent, lambda ref: CardRef(ref.handle_for(player)))


def is_same_intent(earlier: Command, intent: Intent, decision: int) -> bool:
    accepted = earlier.accepted
    if accepted is None or accepted.intent is None:
        return False
    sent = as_sent(accepted.intent, accepted.player)
    again = with_cards(intent, lambda ref: CardRef(ref.handle))
    return sent == again and accepted.decision in (0, decision)
