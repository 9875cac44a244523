"""Ordering a piece, a kit or a printed answer. `catalogue` lists the pieces."""
