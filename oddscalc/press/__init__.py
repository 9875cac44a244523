"""The printed pieces."""
