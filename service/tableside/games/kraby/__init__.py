"""Kraby, a tile-laying game by Adam Kałuża."""
