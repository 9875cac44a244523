"""Any game."""
