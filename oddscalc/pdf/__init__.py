"""Filling, fitting and drawing pages, and readying them for a printer. It knows nothing of dice."""
