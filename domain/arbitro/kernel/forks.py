"""A copy of a game's past, for a sandbox to go on from."""

from collections.abc import Sequence

from msgspec.structs import replace

from arbitro.kernel.chance import commitment
from arbitro.kernel.history import Command, Entry, history_until


def forked(
    commands: Sequence[Command], game_id: str, secret: bytes, sequence: int
) -> list[Command]:
    """The commands that had ended by an event, and at least the first, as another game's."""
    past = list(history_until(commands, sequence) or commands[:1])
    if len(past) > 1 and past[-1].last_sequence > sequence:
        past.pop()
    opening, *rest = past[0].entries
    created = replace(
        opening.event,
        commitment=commitment(secret),
        sandbox=True,
        forked_from=past[0].originator_id,
        forked_at=past[-1].last_sequence,
    )
    past[0] = replace(past[0], entries=(Entry(created, opening.cause), *rest), secret=secret)
    return [replace(command, originator_id=game_id, request_id="") for command in past]
