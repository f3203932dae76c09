"""Secrets of Power."""
