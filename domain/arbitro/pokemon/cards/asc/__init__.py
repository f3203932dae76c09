"""Ascended Heroes."""
