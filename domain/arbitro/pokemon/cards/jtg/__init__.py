"""Journey Together."""
