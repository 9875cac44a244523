"""The geometry of the two layouts, in units that are millimetres at the default size."""
