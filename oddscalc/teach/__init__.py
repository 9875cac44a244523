"""Derivations, exercises and lessons."""
