"""The gRPC service: games in an event store, behind tokens."""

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

__all__ = [
    "DEFAULT_LISTEN",
    "DEFAULT_STORE",
    "FIRST_ORGANISER",
    "CannotServeError",
    "Serving",
    "background_server",
    "new_organiser_token",
    "serve",
]
