"""`arbitro serve`: the gRPC service."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Final

from arbitro.cli.exits import YES, InputError
from arbitro.cli.options import add_language
from arbitro.console import pages
from arbitro.kernel.language import Language, Text
from arbitro.server import (
    DEFAULT_LISTEN,
    DEFAULT_STORE,
    USUAL_HTTP,
    CannotServeError,
    HttpPort,
    Serving,
    serve,
)

_READY: Final = Text(
    "Serving on {0.address} (gRPC) and {0.url} (console and HTTP). Ctrl-C stops it.\n"
    "Public key: {0.public_key}",
    "Sirviendo en {0.address} (gRPC) y {0.url} (consola y HTTP). Ctrl-C lo detiene.\n"
    "Clave pública: {0.public_key}",
)
_TOKEN: Final = Text(
    "Organiser token (shown only this once): {0}",
    "Token de organizador (solo se muestra esta vez): {0}",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--listen", default=DEFAULT_LISTEN, metavar="HOST:PORT", help="default: %(default)s"
    )
    parser.add_argument(
        "--http",
        metavar="HOST:PORT",
        help=f"for browsers and curl. Default: {USUAL_HTTP}, or a free port if that is taken",
    )
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="a site whose pages may call the API, as http://localhost:5173. Default: none",
    )
    parser.add_argument(
        "--store", default=DEFAULT_STORE, metavar="PATH", help="a SQLite file. Default: %(default)s"
    )
    add_language(parser)


def run(arguments: Namespace) -> int:
    try:
        announce = partial(_announce, language=arguments.lang)
        http = HttpPort(arguments.http, arguments.allow_origin, pages())
        asyncio.run(
            serve(arguments.listen, arguments.store, on_ready=announce, http=http, log=sys.stderr)
        )
    except CannotServeError as error:
        raise InputError(str(error)) from None
    return YES


def _announce(serving: Serving, language: Language) -> None:
    print(_READY.said_in(language).format(serving))
    if serving.organiser_token:
        print(_TOKEN.said_in(language).format(serving.organiser_token))
    sys.stdout.flush()
