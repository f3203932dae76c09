"""Chaos Rising."""
