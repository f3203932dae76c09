"""SVP Black Star Promos."""
