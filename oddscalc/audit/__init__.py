"""Reading pay tables and judging what they claim."""
