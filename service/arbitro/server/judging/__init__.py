"""The calls of JudgeService, by what they do to a game."""
