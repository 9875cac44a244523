"""Printing a job through `pdf`, from a template or from a drawing."""
