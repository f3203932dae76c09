"""The calls about cards and decklists, which need no game."""
