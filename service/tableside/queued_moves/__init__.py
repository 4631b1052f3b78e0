"""Moves that are chosen ahead."""
