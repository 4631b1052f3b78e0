"""Horses, a speed game by Reiner Knizia."""

from tableside.games.horses.rules import Horses

__all__ = ["Horses"]
