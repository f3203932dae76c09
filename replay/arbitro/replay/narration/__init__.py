"""A commentator's log of a game, in English or Spanish, from the events that a viewer may know."""

from arbitro.replay.narration.narrator import Line, Narrator, narrate
from arbitro.replay.narration.voice import Voice

__all__ = ["Line", "Narrator", "Voice", "narrate"]
