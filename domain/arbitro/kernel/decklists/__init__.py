"""Reading decklists and ruling on them: the parts that are the same in every game."""
