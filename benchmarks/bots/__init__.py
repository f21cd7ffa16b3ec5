"""How well and how fast the bots play."""
