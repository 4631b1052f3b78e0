"""Each game's public board, drawn in a square, and what lies in front of each seat."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tableside.core import Json
from tableside.narration.svg import DARK, EMPTY, FELT, INKS, PAPER, SAND, box, disc, ink_on, pawn, star, text

SIDE = 440


class Drawing(NamedTuple):
    board: Callable[[Json], Iterator[str]]
    holdings: Callable[[Json, int], Iterator[str]] = lambda _state, _seat: iter(())
    """A strip of 260 by 24."""


def _horses(state: Json) -> Iterator[str]:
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


def _horses_won(state: Json, seat: int) -> Iterator[str]:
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


def _kraby(state: Json) -> Iterator[str]:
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


def _kraby_ship(state: Json, seat: int) -> Iterator[str]:
    for index, colour in enumerate(state["holds"][seat]):
        yield box(40 * index, 0, 36, 22, INKS.get(colour, EMPTY))
        yield text(40 * index + 18, 11, f"x{index + 1}", ink=ink_on(colour) if colour else PAPER, size=14)


def _victory(state: Json) -> Iterator[str]:
    track = state["track"]
    in_a_row = 7 if track["goal"] < 35 else 10
    step = SIDE // in_a_row
    for square in range(track["goal"] + 1):
        x, y = step * (square % in_a_row), step * (square // in_a_row)
        here = [seat for seat, at in enumerate(state["pawns"]) if at == square]
        yield from _square(x, y, step - 3, square, track, here)
    for rank, colour in enumerate(state["scale"]):
        yield box(24 * rank, 430 - 14 * rank, 22, 10 + 14 * rank, INKS[colour])
    for index, played in enumerate(state["trick"] or (state["last_trick"] or {}).get("cards", ())):
        (colour, _, number), x = played["card"].partition("-"), 160 + 47 * index
        yield pawn(x + 21, 352, played["seat"], radius=12)
        yield box(x, 370, 43, 70, INKS.get(colour, PAPER))
        yield text(x + 21, 405, number or "V", ink=ink_on(colour), size=24)


def _square(x: int, y: int, side: int, square: int, track: Json, seats: list[int]) -> Iterator[str]:
    is_goal, half = square == track["goal"], side // 2
    yield box(x, y, side, side, SAND if is_goal else "#8f2a2f" if square in track["red_squares"] else EMPTY)
    if len(seats) > 1:  # Only the start holds several.
        third = side // 3
        for index, seat in enumerate(seats):
            yield pawn(
                x + third * (index % 3) + third // 2, y + third * (1 + index // 3), seat, radius=third // 2
            )
    elif seats:
        yield pawn(x + half, y + half, seats[0])
    elif is_goal:
        yield star(x + half, y + half, DARK)
    elif square in track["victory_squares"]:
        yield text(x + half, y + half, "V", ink=INKS["yellow"], size=24)
    else:
        yield text(x + half, y + half, square, size=16)


DRAWINGS = {
    "horses": Drawing(_horses, _horses_won),
    "kraby": Drawing(_kraby, _kraby_ship),
    "victory": Drawing(_victory),
}
