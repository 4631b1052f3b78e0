"""The dice and the tiles, and which tile a roll calls for."""

from collections.abc import Collection, Iterable
from itertools import combinations_with_replacement

COLOURS = ("blue", "green", "orange", "purple", "red", "yellow")


def horse(dice: Iterable[str]) -> str:
    return "-".join(sorted(set(dice)))


HORSES = tuple(horse(pair) for pair in combinations_with_replacement(COLOURS, 2))
ROSETTES = tuple(f"rosette-{number}" for number in range(1, 6))
TILES = HORSES + ROSETTES


def target(dice: Iterable[str], middle: Collection[str]) -> str:
    return next(tile for tile in (horse(dice), *ROSETTES) if tile in middle)


def rosette_numbers(tiles: Collection[str]) -> list[int]:
    return [number for number, rosette in enumerate(ROSETTES, start=1) if rosette in tiles]
