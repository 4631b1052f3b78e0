"""Horses as a still picture, for chat bridges."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.games.drawing import (
    EMPTY,
    FELT,
    INKS,
    PAPER,
    SAND,
    Picture,
    box,
    disc,
    text,
)


def _board(state: Json) -> Iterator[str]:
    for place, tile in enumerate(state["layout"]):
        x, y = 74 * (place % 6), 74 * (place // 6)
        if tile not in state["middle"]:
            yield box(x, y, 66, 66, EMPTY)
            continue
        yield _horse(x, y, 66, 66, tile)
        if tile.startswith("rosette"):
            yield text(x + 33, y + 33, tile.partition("-")[2], ink=FELT, size=30)
    for index, colour in enumerate(state["dice"] or ()):
        yield box(160 + 66 * index, 382, 56, 56, PAPER) + disc(188 + 66 * index, 410, 19, INKS[colour])


def _won(state: Json, seat: int) -> Iterator[str]:
    won = state["won"][seat]
    step = 260 // max(len(won), 12)
    for index, tile in enumerate(won):
        yield _horse(step * index, 0, step - 3, 18, tile)


def _horse(x: int, y: int, width: int, height: int, tile: str) -> str:
    first, _, second = tile.partition("-")
    whole = box(x, y, width, height, INKS.get(first, SAND))
    return whole + (
        box(x + width // 2, y, width - width // 2, height, INKS[second]) if second in INKS else ""
    )


PICTURE = Picture(_board, _won)
