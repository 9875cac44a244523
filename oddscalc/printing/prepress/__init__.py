"""Finished artwork made ready for a printer: tiles, sheets, boxes and inks."""
