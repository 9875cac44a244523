"""Bets: what they watch for, the language they are written in, and what they pay."""
