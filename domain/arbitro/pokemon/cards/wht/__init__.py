"""White Flare."""
