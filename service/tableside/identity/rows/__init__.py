"""The rows of players and their devices."""
