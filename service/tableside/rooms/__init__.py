"""Rooms: a group that plays one game after another, with its standings and ladders."""
