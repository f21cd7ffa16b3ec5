"""Making and keeping boards."""
