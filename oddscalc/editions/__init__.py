"""All that is particular to a game, above the solver: a folder for each."""
