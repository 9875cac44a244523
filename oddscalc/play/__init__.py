"""The table: who casts, which wagers stand, and what each move pays."""
