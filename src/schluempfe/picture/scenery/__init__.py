"""The path, the river and the forest."""
