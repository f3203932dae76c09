"""Ashes of the Empire."""
