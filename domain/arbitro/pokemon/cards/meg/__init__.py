"""Mega Evolution."""
