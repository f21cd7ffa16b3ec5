"""Builds the app: the whole game as static files. `python3 dev.py site DIR` runs it."""
