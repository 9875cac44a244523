"""Each command's result, set out as a document and as records."""
