"""Phantasmal Flames."""
