"""Pitch Black."""
