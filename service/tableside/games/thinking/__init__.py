"""What a game's bots are made of."""
