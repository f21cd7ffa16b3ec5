"""Long runs of self-play, which end in weight files."""
