"""The public functions. Each mirrors a command, and loads heavy libraries only when called."""
