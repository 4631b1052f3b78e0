"""Victory as a still picture, for chat bridges."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.games.drawing import (
    DARK,
    EMPTY,
    INKS,
    PAPER,
    SAND,
    SIDE,
    Picture,
    box,
    ink_on,
    pawn,
    star,
    text,
)


def _board(state: Json) -> Iterator[str]:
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
    if len(seats) > 1:  # Only the starting square holds several pawns.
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


PICTURE = Picture(_board)
