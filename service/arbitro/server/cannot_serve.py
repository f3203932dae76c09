"""The error that an operator reads."""


class CannotServeError(Exception):
    """The server or its store cannot be used as asked. The message says why, and no secret."""
