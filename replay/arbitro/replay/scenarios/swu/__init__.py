"""Written cases of Star Wars: Unlimited."""

from arbitro.replay.scenarios.swu.script import script_for

__all__ = ["script_for"]
