"""A bet's odds worked out step by step."""
