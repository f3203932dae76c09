"""`arbitro deck check`: rulings on decklists."""

from argparse import ArgumentParser, Namespace
from typing import Any

from arbitro.cli.deck_output import Unread, print_ruling, ruling_as_json
from arbitro.cli.deck_source import deck_text
from arbitro.cli.exits import COULD_NOT_TELL, NO, YES, InputError
from arbitro.cli.options import add_game, add_json, add_language
from arbitro.cli.terminal import complain, print_json
from arbitro.kernel.decks import DeckReport, UnreadableDeckError
from arbitro.kernel.title import Title
from arbitro.replay.titles import title_named


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    summary = "read decklists and rule on them"
    check = actions.add_parser("check", help=summary, description=summary)
    check.add_argument(
        "files", nargs="+", metavar="FILE", help="a list, a starter deck's name, or - for stdin"
    )
    add_game(check)
    add_language(check)
    add_json(check)


def run(arguments: Namespace) -> int:
    """Exits with the gravest outcome: could not tell, then illegal, then legal."""
    title = title_named(arguments.game)
    code = YES
    for source in arguments.files:
        ruling = _ruling(title, source, arguments)
        if arguments.json:
            print_json(ruling_as_json(source, ruling, title.catalogue, arguments.lang))
        if isinstance(ruling, Unread):
            complain(ruling.reason)
        elif not arguments.json:
            print_ruling(source, ruling, arguments.lang)
        legal = None if isinstance(ruling, Unread) else ruling.legal
        code = max(code, {True: YES, False: NO, None: COULD_NOT_TELL}[legal])
    return code


def _ruling(title: Title[Any], source: str, arguments: Namespace) -> DeckReport | Unread:
    try:
        return title.check_deck(deck_text(title, source))
    except InputError as error:
        return Unread(str(error))
    except UnreadableDeckError as error:
        return Unread(f"{source}: {error.reason.said_in(arguments.lang)}")
