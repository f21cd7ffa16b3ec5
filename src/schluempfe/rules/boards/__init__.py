"""A board: its file, its limits, its routes and its traps."""
