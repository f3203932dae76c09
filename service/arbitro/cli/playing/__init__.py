"""The parts of `arbitro play`: the keyboard, a decision's menu, and the course of a game."""
