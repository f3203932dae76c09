"""`arbitro organiser-token`: an operator gives an organiser a token."""

from argparse import ArgumentParser, Namespace

from arbitro.cli.exits import YES, InputError
from arbitro.server import DEFAULT_STORE, FIRST_ORGANISER, CannotServeError, new_organiser_token


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "organiser",
        metavar="NAME",
        help=f"a new name is a new organiser, who sees no other's. The first is {FIRST_ORGANISER}",
    )
    parser.add_argument(
        "--store", default=DEFAULT_STORE, metavar="PATH", help="default: %(default)s"
    )


def run(arguments: Namespace) -> int:
    try:
        print(new_organiser_token(arguments.store, arguments.organiser))
    except CannotServeError as error:
        raise InputError(str(error)) from None
    return YES
