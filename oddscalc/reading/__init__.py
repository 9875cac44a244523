"""From what a user typed to the bet, system or run of throws that it means."""
