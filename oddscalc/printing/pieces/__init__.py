"""A file or a folder for each piece."""
