"""Where the fields lie."""
