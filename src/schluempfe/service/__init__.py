"""All that a page can ask, as plain functions in one route table. It knows no web framework."""
