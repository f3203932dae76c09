"""MEP Black Star Promos."""
