"""The odds cards."""
