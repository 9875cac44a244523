"""The table of a house: the odds at each phase of its game."""
