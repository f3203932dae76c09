"""A moment of a game as a case for `arbitro scenario`: its position, and no steps."""

import importlib
import json
from typing import Any, NamedTuple

import msgspec

from arbitro.kernel.game import Game
from arbitro.kernel.history import history_until, timeline


class CannotExportError(ValueError):
    """A case cannot hold this moment."""


class ExportedScenario(NamedTuple):
    """`has_past`: the game remembered something there that a case's position cannot hold."""

    scenario: str
    sequence: int
    has_past: bool


def export_scenario(game: Game[Any], sequence: int) -> ExportedScenario:
    """The position at the last action asked for at or before an event."""
    past = timeline(history_until(game.commands, sequence))
    quiet = [c.last_sequence for c in past if c.ends_quietly and c.last_sequence <= sequence]
    if not quiet:
        raise CannotExportError(f"no action had been asked for by event {sequence}")
    state = game.state_at(quiet[-1])
    if not all(card.ref.card_id for card in state.cards.values()):
        raise CannotExportError("a scenario names every card, and some here are unknown")
    title = importlib.import_module(f"{__package__}.{game.title.id}")
    has_past = title.has_past(state)
    fields = _without_blanks(msgspec.to_builtins(title.case_fields(state)))
    case = {"id": f"{game.id}#{quiet[-1]}", **fields, "steps": []}
    return ExportedScenario(json.dumps(case, indent=1) + "\n", quiet[-1], has_past)


def _without_blanks(value: Any) -> Any:
    """A case leaves out what is false or empty. 0 stays, as it may be a card or a power."""
    if isinstance(value, dict):
        return {k: _without_blanks(v) for k, v in value.items() if v or type(v) is int}
    return [_without_blanks(item) for item in value] if isinstance(value, list | tuple) else value
