"""A board: its file, its limits, its routes, its traps, and the lookup that the kernel reads."""
