"""`arbitro replay`: a record's log and board, as any viewer saw them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, Final, get_args

from arbitro.cli.exits import NO, YES, InputError
from arbitro.cli.options import add_language
from arbitro.cli.story import print_board, print_log, print_wrapped
from arbitro.cli.terminal import complain
from arbitro.kernel.game import Game
from arbitro.kernel.language import Language, Text
from arbitro.kernel.players import Viewer
from arbitro.replay.narration import Voice, narrate
from arbitro.replay.record import UnreadableRecordError, read_record
from arbitro.replay.verification import verify_record
from arbitro.replay.wire.views import view_of

_VIEWERS: Final[tuple[Viewer, ...]] = get_args(Viewer)

_POSITION: Final = Text("After event {0} of {1}.", "Tras el evento {0} de {1}.")
_WAITING: Final = Text("Waiting for {0}: {1}", "Se espera a {0}: {1}")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a game's .jsonl file")
    parser.add_argument("--at", type=int, metavar="N", help="stop after event N")
    parser.add_argument(
        "--turn", type=int, metavar="T", help="only this turn, or round in swu; 0 is set-up"
    )
    parser.add_argument(
        "--as",
        dest="viewer",
        default="judge",
        metavar="VIEWER",
        help="judge (the default), p1, p2, spectator, or a player's name",
    )
    add_language(parser)


def run(arguments: Namespace) -> int:
    """A record that is not intact is shown if it can be read, and exits with 1."""
    try:
        game = read_record(Path(arguments.record)).game()
        verdict = verify_record(Path(arguments.record))
    except UnreadableRecordError as error:
        raise InputError(str(error)) from None
    viewer = _viewer(game, arguments.viewer)
    first, last = _span(game, arguments.turn, arguments.at)
    try:
        _show(game, viewer, arguments.lang, first, last)
    except (LookupError, TypeError, ValueError, AttributeError):
        if verdict.ok:
            raise
        raise InputError(f"the record cannot be shown: {verdict.problem}") from None
    if not verdict.intact:
        complain(f"this record is not intact: {verdict.problem}")
    return YES if verdict.intact else NO


def _show(game: Game[Any], viewer: Viewer, language: Language, first: int, last: int) -> None:
    lines = narrate(game.title, game.commands, viewer, language, last)
    view = view_of(game.title, game.state_at(last), last, viewer, language)
    voice = Voice(game.title, language, view.standing.names)
    print_log((line for line in lines if line.sequence >= first), numbered=True)
    print_board(voice, view, piles=True)
    print(voice.say(_POSITION, last, game.sequence))
    for decision in view.decisions:
        print_wrapped(voice.say(_WAITING, voice.players[decision.player], decision.question))


def _viewer(game: Game[Any], asked: str) -> Viewer:
    """A role wins over a player of the same name."""
    wanted, names = asked.strip().casefold(), game.state.names
    fitting = [viewer for viewer in _VIEWERS if viewer == wanted]
    fitting = fitting or [p for p, name in names.items() if name and name.casefold() == wanted]
    if len(fitting) > 1:
        raise InputError(f"both players are called {asked}: choose p1 or p2")
    if not fitting:
        choices = ", ".join([*_VIEWERS, *filter(None, names.values())])
        raise InputError(f"there is no viewer {asked!r}: choose from {choices}")
    return fitting[0]


def _span(game: Game[Any], turn: int | None, at: int | None) -> tuple[int, int]:
    """The first and last events to tell."""
    first, last, whole = 1, game.sequence, "the record"
    if turn is not None:
        lines = narrate(game.title, game.commands, "spectator", "en")
        starts = {line.turn: line.sequence for line in lines if line.level == "turn"}
        if turn not in starts:
            raise InputError(f"there is no turn {turn}: the record has turns 0 to {max(starts)}")
        first, whole = starts[turn], f"turn {turn}"
        last = min((start - 1 for start in starts.values() if start > first), default=last)
    if at is not None and not first <= at <= last:
        raise InputError(f"event {at} is out of range: {whole} has events {first} to {last}")
    return first, at or last
