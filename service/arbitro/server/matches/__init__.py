"""Matches in the store: rounds, deadlines, and the lists that a tournament reads."""
