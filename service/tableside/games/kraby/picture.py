"""Kraby as a still picture, for chat bridges."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.games.drawing import (
    EMPTY,
    INKS,
    PAPER,
    SAND,
    SIDE,
    Picture,
    box,
    disc,
    ink_on,
    text,
)


def _board(state: Json) -> Iterator[str]:
    step = SIDE // state["size"]
    half = (step - 3) // 2
    for row, cells in enumerate(state["board"]):
        for column, cell in enumerate(cells):
            yield box(step * column, step * row, step - 3, step - 3, INKS.get(cell, EMPTY))
            if cell == "island":
                yield disc(step * column + half, step * row + half, half - 2, SAND)
    if last := state["last_slide"]:
        row, column = last["cell"]
        yield disc(step * column + half, step * row + half, 6, PAPER)


def _ship(state: Json, seat: int) -> Iterator[str]:
    for index, colour in enumerate(state["holds"][seat]):
        yield box(40 * index, 0, 36, 22, INKS.get(colour, EMPTY))
        yield text(40 * index + 18, 11, f"x{index + 1}", ink=ink_on(colour) if colour else PAPER, size=14)


PICTURE = Picture(_board, _ship)
