"""Inviting a player to a lobby, and starting once all have answered."""
