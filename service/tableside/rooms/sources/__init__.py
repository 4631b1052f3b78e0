"""Rooms on the feeds."""
