"""`arbitro backup`: a copy of a SQLite store that may be in use."""

from argparse import ArgumentParser, Namespace

from arbitro.cli.exits import YES
from arbitro.cli.stores import add_store, store_of
from arbitro.cli.terminal import safe
from arbitro.server import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("copy", metavar="FILE", help="a new file. The key goes to FILE.key")
    add_store(parser)


def run(arguments: Namespace) -> int:
    with store_of(arguments) as (location, _):
        for written in back_up(location, arguments.copy):
            print(f"Wrote {safe(str(written))}")
    return YES
