"""Blocking a player. `players/reach.py` says what a block means."""
