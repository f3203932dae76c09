"""Twilight Masquerade."""
