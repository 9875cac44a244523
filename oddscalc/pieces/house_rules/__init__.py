"""The numbered rules of a house: those of a round, and those that its game adds for the bets."""
