"""Surging Sparks."""
