"""Each player's figures, and their record against each other player."""
