"""Bots against each other, without a server."""
