"""Stellar Crown."""
