"""Perfect Order."""
