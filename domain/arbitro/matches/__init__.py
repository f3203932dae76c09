"""Matches: the games of one table in one round, with its clock, calls and penalties."""
