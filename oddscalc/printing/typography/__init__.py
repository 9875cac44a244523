"""Typefaces, themes, and fitting words to a space."""
