"""Horses, a speed game by Reiner Knizia."""
