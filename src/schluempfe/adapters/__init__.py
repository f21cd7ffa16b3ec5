"""Learning environments. The game itself never imports them."""
