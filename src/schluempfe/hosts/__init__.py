"""The places where the game service runs."""
