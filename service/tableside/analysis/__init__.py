"""What the bots make of a player's position."""
