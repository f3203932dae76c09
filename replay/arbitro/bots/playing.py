"""Bots at a table, each of which sees only its own seat."""

from collections.abc import Callable
from random import Random

from arbitro.bots.local_game import LocalGame
from arbitro.kernel.intents import Intent
from arbitro.kernel.random_play import random_intent
from arbitro.replay.wire.views import Standing, View

Bot = Callable[[View, Random], Intent]
"""Answers the pending decision of a view's seat."""


def at_random(view: View, rng: Random) -> Intent:
    """Any legal answer, to a decision of any kind."""
    if view.decision is None:
        raise ValueError("this seat has no decision to answer")
    return random_intent(view.decision, [legal.intent for legal in view.legal_intents], rng)


def play_out(game: LocalGame, p1: Bot, p2: Bot, *, seed: int | None = None) -> Standing:
    """Play a game to its end. `seed` is for the bots' own choices."""
    # A bot's stream must not be the one that a game with the same seed takes its secret from.
    rng = Random(None if seed is None else f"bots {seed}")
    while waiting := game.waiting_on:
        seat = waiting[0]
        bot = p1 if seat == "p1" else p2
        game.apply(seat, bot(game.view(seat), rng))
    return game.standing
