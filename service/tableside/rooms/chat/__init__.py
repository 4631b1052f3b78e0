"""What a room posts to its webhooks."""
