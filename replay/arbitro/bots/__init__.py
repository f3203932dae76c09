"""Games in process, for bot authors: no server, no store and no token."""

from arbitro.bots.local_game import IllegalIntentError, LocalGame, UnplayableDeckError
from arbitro.bots.playing import Bot, at_random, play_out
from arbitro.kernel.intents import Choose, Concede, Intent
from arbitro.replay.wire.views import View

__all__ = [
    "Bot",
    "Choose",
    "Concede",
    "IllegalIntentError",
    "Intent",
    "LocalGame",
    "UnplayableDeckError",
    "View",
    "at_random",
    "play_out",
]
