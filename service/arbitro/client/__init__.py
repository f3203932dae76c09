"""A small synchronous client of the Arbitro service, which speaks the domain's own messages."""

from arbitro.client.client import Client, Seat
from arbitro.client.errors import DeckRefusedError, ListsRefusedError, ServiceError
from arbitro.client.judge import JudgeClient
from arbitro.kernel.decks import DeckCard
from arbitro.matches.results import MatchResult, Score
from arbitro.matches.terms import DecisionTimer, MatchTerms
from arbitro.matches.views import MatchView
from arbitro.replay.chain import Receipt
from arbitro.replay.wire.answers import DeckProblem, Grant, NewGame, Result, Ruling, Update
from arbitro.replay.wire.envelopes import Envelope
from arbitro.replay.wire.tournaments import (
    DeckVerdict,
    MatchRuling,
    NewMatch,
    PenaltyEntry,
    Registration,
    ResultEntry,
    Table,
)
from arbitro.replay.wire.views import LegalIntent, Standing, View

__all__ = [
    "Client",
    "DecisionTimer",
    "DeckCard",
    "DeckProblem",
    "DeckRefusedError",
    "DeckVerdict",
    "Envelope",
    "Grant",
    "JudgeClient",
    "LegalIntent",
    "ListsRefusedError",
    "MatchResult",
    "MatchRuling",
    "MatchTerms",
    "MatchView",
    "NewGame",
    "NewMatch",
    "PenaltyEntry",
    "Receipt",
    "Registration",
    "Result",
    "ResultEntry",
    "Ruling",
    "Score",
    "Seat",
    "ServiceError",
    "Standing",
    "Table",
    "Update",
    "View",
]
