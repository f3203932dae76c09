"""Destined Rivals."""
