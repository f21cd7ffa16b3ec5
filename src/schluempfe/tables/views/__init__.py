"""A table as the page receives it."""
