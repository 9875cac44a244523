"""The table layout. Its units are millimetres at the default size."""
