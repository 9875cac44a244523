"""The shapes of table that a sheet may hold, each judged in its own way."""
