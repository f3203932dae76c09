"""A judge's questions about a game. None of them changes it."""
