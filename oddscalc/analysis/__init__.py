"""The questions that can be asked of a house or a bet, and their exact answers."""
