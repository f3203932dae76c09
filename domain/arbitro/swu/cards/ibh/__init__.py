"""Intro Battle: Hoth."""
