"""Simulation, winning chances, reviews and board reports."""
