"""Shadows of the Galaxy."""
