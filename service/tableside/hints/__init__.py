"""What the hard bot would do in a player's place."""
