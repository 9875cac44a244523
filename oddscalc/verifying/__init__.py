"""Judging the prices and figures that a bet, a sheet or a house states."""
