"""What a board plays like."""
