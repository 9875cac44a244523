"""From the bytes of a file to its cells, and from the text of a cell to its figures."""
