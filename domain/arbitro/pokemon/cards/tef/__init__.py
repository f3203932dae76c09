"""Temporal Forces."""
