"""A small synchronous client of the Arbitro service, which speaks the domain's own messages."""

from arbitro.client.client import Client, Seat
from arbitro.client.errors import DeckRefusedError, ServiceError
from arbitro.client.judge import JudgeClient
from arbitro.replay.chain import Receipt
from arbitro.replay.wire.answers import DeckProblem, Grant, NewGame, Result, Ruling, Update
from arbitro.replay.wire.envelopes import Envelope
from arbitro.replay.wire.views import LegalIntent, Standing, View

__all__ = [
    "Client",
    "DeckProblem",
    "DeckRefusedError",
    "Envelope",
    "Grant",
    "JudgeClient",
    "LegalIntent",
    "NewGame",
    "Receipt",
    "Result",
    "Ruling",
    "Seat",
    "ServiceError",
    "Standing",
    "Update",
    "View",
]
