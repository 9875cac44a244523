"""From the bytes of a sheet to its cells, headings and figures."""
