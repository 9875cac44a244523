"""Shapes, dice and placed lettering."""
