"""Events as they leave the referee: numbered, timed, explained and redacted."""

from typing import Any

from msgspec import Struct

from arbitro.kernel.events import DecisionRequested, Event
from arbitro.kernel.history import Command
from arbitro.kernel.language import Language
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Viewer
from arbitro.kernel.redaction import redact
from arbitro.kernel.title import Title
from arbitro.replay.wire.wording import worded_decision


class Envelope(Struct, frozen=True):
    """`time` is in milliseconds since 1970. A withheld event has neither `cause` nor `event`."""

    sequence: int
    time: int
    intent_sequence: int
    cause: Cause | None = None
    event: Event | None = None


def envelopes_for(
    title: Title[Any], command: Command, viewer: Viewer, language: Language
) -> tuple[Envelope, ...]:
    """A command's events as one viewer may know them, with each decision put into words."""
    envelopes = []
    for sequence, entry in enumerate(command.entries, command.first_sequence):
        event = redact(entry.event, viewer)
        if isinstance(event, DecisionRequested):
            event = DecisionRequested(worded_decision(title, event.decision, language))
        cause = None if event is None else redact(entry.cause, viewer)
        envelopes.append(Envelope(sequence, command.time, command.first_sequence, cause, event))
    return tuple(envelopes)
