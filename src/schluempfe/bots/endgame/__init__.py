"""Exact chances for two players with few Smurfs left."""
