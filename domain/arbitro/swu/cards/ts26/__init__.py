"""Twin Suns 2026."""
