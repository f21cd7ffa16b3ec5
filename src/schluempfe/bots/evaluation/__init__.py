"""The network that judges a position, and its weights."""
