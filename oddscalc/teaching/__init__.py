"""Derivations, exercises, lessons and the tutor."""
