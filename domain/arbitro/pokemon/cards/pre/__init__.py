"""Prismatic Evolutions."""
