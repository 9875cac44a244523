"""Dice, and each game as a table of what every total does in every phase."""
