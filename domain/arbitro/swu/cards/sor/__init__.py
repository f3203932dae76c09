"""Spark of Rebellion."""
