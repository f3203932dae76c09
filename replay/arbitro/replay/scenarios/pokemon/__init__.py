"""Written cases of the Pokémon TCG."""

from arbitro.replay.scenarios.pokemon.script import script_for

__all__ = ["script_for"]
