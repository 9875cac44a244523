"""House files, the built-in houses, and finding a bet by its name."""
