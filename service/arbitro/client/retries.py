"""When to send a call again."""

import time
from typing import Final, cast

import grpc

from arbitro.client.errors import ServiceError
from arbitro.replay.wire.answers import REASON_METADATA

_PASSING: Final = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED)
_FIRST_PAUSE: Final = 0.05
_LONGEST_PAUSE: Final = 1.0


class Retries:
    """Waits out one outage of the server at `address`, for up to `patience` seconds."""

    def __init__(self, address: str, patience: float) -> None:
        self._address = address
        self._patience = patience
        self.reset()

    def reset(self) -> None:
        """The server has answered, so the next failure starts a new outage."""
        self._deadline: float | None = None
        self._pause = _FIRST_PAUSE

    def wait_or_raise(self, error: grpc.RpcError) -> None:
        now = time.monotonic()
        self._deadline = self._deadline or now + self._patience
        passing = error.code() in _PASSING or _reason_of(error) == "rate-limited"
        if not passing or now >= self._deadline:
            raise self._explained(error) from None
        time.sleep(min(self._pause, self._deadline - now))
        self._pause = min(self._pause * 2, _LONGEST_PAUSE)

    def _explained(self, error: grpc.RpcError) -> ServiceError:
        reason = _reason_of(error)
        if error.code() in _PASSING and not reason:
            untrusted = "certificate" in (error.details() or "").lower()
            problem = (
                "no trusted certificate is shown" if untrusted else "no Arbitro server answers"
            )
            return ServiceError(error.code(), "", f"{problem} at {self._address}")
        return ServiceError(error.code(), reason, error.details() or error.code().name)


def _reason_of(error: grpc.RpcError) -> str:
    metadata = cast("tuple[tuple[str, str], ...]", error.trailing_metadata() or ())
    return dict(metadata).get(REASON_METADATA, "")
