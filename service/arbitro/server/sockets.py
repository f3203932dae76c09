"""Listening on HOST:PORT, with the cause when that cannot be done."""

import socket

from arbitro.server.store import CannotServeError


def host_of(listen: str) -> str:
    return listen.rpartition(":")[0]


def listening_socket(listen: str) -> socket.socket:
    host, _, port = listen.rpartition(":")
    if not host or not (port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 65536):
        raise CannotServeError(f"cannot listen on {listen!r}: give HOST:PORT, as 127.0.0.1:50051")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), int(port)), family=family)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotServeError(f"cannot listen on {listen}: {cause}") from None
