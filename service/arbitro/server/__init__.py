"""The gRPC service: games in an event store, behind tokens."""

from arbitro.server.clock import ManualClock
from arbitro.server.hosting import (
    DEFAULT_LISTEN,
    DEFAULT_STORE,
    FIRST_ORGANISER,
    Serving,
    background_server,
    new_organiser_token,
    serve,
)
from arbitro.server.store import CannotServeError
from arbitro.server.web import USUAL_HTTP, HttpPort

__all__ = [
    "DEFAULT_LISTEN",
    "DEFAULT_STORE",
    "FIRST_ORGANISER",
    "USUAL_HTTP",
    "CannotServeError",
    "HttpPort",
    "ManualClock",
    "Serving",
    "background_server",
    "new_organiser_token",
    "serve",
]
