"""The beginner's guide."""
