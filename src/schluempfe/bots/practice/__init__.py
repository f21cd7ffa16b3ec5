"""Self-play: its compiled loops, and the brief practice that the bots and the coach do unasked."""
