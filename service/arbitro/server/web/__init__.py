"""The HTTP port: the same calls through Connect and gRPC-Web, for browsers and curl."""

from arbitro.server.web.port import USUAL_HTTP, HttpPort, http_served

__all__ = ["USUAL_HTTP", "HttpPort", "http_served"]
