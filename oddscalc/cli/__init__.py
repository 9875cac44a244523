"""The command line: thin commands, and their answers as text, JSON, CSV or Markdown."""
