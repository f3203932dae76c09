"""Feeds a game's recorded intents and chance to today's rules, and compares the positions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from arbitro.kernel.events import DecisionRequested, Event, GameCreated, IntentAccepted
from arbitro.kernel.history import Command, Entry, fold
from arbitro.kernel.messages import Message
from arbitro.kernel.referee import Referee
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.state import State, snapshot
from arbitro.kernel.title import Title
from arbitro.replay.outcomes import OtherChanceError, RecordedChance, outcomes_in


class Disagreement(NamedTuple):
    """The first recorded event that today's rules would not lead to."""

    sequence: int
    reason: str


class Readjudication(NamedTuple):
    """`state` is where today's rules got to: the end of the game, unless they disagree."""

    state: State[Any]
    disagreement: Disagreement | None


def readjudicate(title: Title[Any], commands: Sequence[Command]) -> Readjudication:
    """Rule afresh on a whole history. Other events that reach the same positions still agree."""
    created = commands[0].entries[0].event
    seeded = isinstance(created, GameCreated) and created.chance == "seeded"
    referee = Referee(title, RecordedChance(outcomes_in(commands)) if seeded else None)
    recorded = title.new_state()
    same_events = True
    for command in commands:
        again = _repeat(referee, recorded, command)
        if isinstance(again, Disagreement):
            return Readjudication(referee.state, again)
        difference = _first_difference(command, again)
        same_events = same_events and difference is None
        # The same events give the same position, which saves a comparison after every intent.
        compare = not same_events or command is commands[-1]
        if compare and _position(referee.state) != _position(recorded):
            reason = "today's rules lead to another position"
            disagreement = Disagreement(difference or command.first_sequence, reason)
            return Readjudication(referee.state, disagreement)
    return Readjudication(referee.state, None)


def _repeat(
    referee: Referee[Any], recorded: State[Any], command: Command
) -> tuple[Entry, ...] | Disagreement:
    try:
        fold(recorded, [command])
        again = referee.repeat(command)
    except OtherChanceError:
        reason = "today's rules call for another flip, pick or shuffle"
    except Exception as error:  # Anyone can sign a record, so it may hold any nonsense.
        reason = f"today's rules cannot follow it ({type(error).__name__})"
    else:
        if not isinstance(again, Rejection):
            return again
        reason = f"today's rules reject the intent as {again.code} ({again.rule})"
    return Disagreement(command.first_sequence, reason)


def _first_difference(command: Command, again: Sequence[Entry]) -> int | None:
    for sequence, (old, new) in enumerate(
        zip(command.entries, again, strict=False), command.first_sequence
    ):
        if _unnumbered(old.event) != _unnumbered(new.event):
            return sequence
    if len(again) == len(command.entries):
        return None
    return min(command.first_sequence + len(again), command.last_sequence)


def _unnumbered(event: Event) -> Event:
    if isinstance(event, DecisionRequested):
        return DecisionRequested(replace(event.decision, number=0))
    return replace(event, decision=0) if isinstance(event, IntentAccepted) else event


def _position(state: State[Any]) -> object:
    return _without_numbers(snapshot(state))


def _without_numbers(value: object) -> object:
    """Decisions and lasting effects take their `number` from an event, so it is no part of them."""
    if isinstance(value, dict):
        return {key: _without_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_numbers(item) for item in value]
    if isinstance(value, Message) and hasattr(value, "number"):
        return replace(value, number=0)
    return value
