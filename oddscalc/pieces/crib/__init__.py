"""The crib, for whoever runs the table."""
