"""Games in the store: creating, holding and playing them, and their records."""
