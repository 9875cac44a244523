"""Sentences about a game, a bet or a house, made from the values that the solver runs."""
