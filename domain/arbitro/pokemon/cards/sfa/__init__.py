"""Shrouded Fable."""
