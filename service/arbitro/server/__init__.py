"""The gRPC service: games in an event store, behind tokens."""

from arbitro.server.cannot_serve import CannotServeError
from arbitro.server.clock import ManualClock
from arbitro.server.hosting import Serving, background_server, serve
from arbitro.server.operating import back_up, new_organiser_token
from arbitro.server.options import ServerOptions
from arbitro.server.quotas import Quotas
from arbitro.server.sockets import Tls
from arbitro.server.web import HttpPort

__all__ = [
    "CannotServeError",
    "HttpPort",
    "ManualClock",
    "Quotas",
    "ServerOptions",
    "Serving",
    "Tls",
    "back_up",
    "background_server",
    "new_organiser_token",
    "serve",
]
