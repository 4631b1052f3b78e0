"""Holidays, which stop a player's clocks."""
