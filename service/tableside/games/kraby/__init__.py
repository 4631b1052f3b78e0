"""Kraby, a tile-laying game by Adam Kałuża."""

from tableside.games.kraby.rules import Kraby

__all__ = ["Kraby"]
