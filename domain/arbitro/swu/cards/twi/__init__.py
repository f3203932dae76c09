"""Twilight of the Republic."""
