"""From a template to the bytes of a file, with the check that every word fits."""
