"""Legends of the Force."""
