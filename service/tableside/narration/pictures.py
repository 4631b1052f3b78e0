"""Draws the spectator's view of a table as SVG. A game with no drawing of its own shows its seats alone."""

from collections.abc import Callable, Iterator
from xml.sax.saxutils import escape

import regex

from tableside.core import Json
from tableside.games import GAMES

SIDE = 440
"""The board is a square of this side, with the seats to its right."""
_INKS = {
    "blue": "#1f6fdc",
    "green": "#23964a",
    "orange": "#f5821f",
    "pink": "#f07fb5",
    "purple": "#8a42c8",
    "red": "#d9252f",
    "yellow": "#fbd32c",
    "island": "#e8d49a",
}
_FELT, _EMPTY, _PAPER = "#14524b", "#1d6a61", "#fffaf0"
_NOT_IN_XML = regex.compile(r"[\p{Control}\p{Noncharacter_Code_Point}]")


def picture(view: Json) -> str:
    state = view["state"]
    board = _BOARDS[view["game"]](state) if state and view["game"] in _BOARDS else ()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 480" width="800" height="480" '
        f'font-family="sans-serif">{_box(0, 0, 800, 480, _FELT)}'
        f'<g transform="translate(20 20)">{"".join(board)}{"".join(_seats(view))}</g></svg>'
    )


def _seats(view: Json) -> Iterator[str]:
    yield _text(SIDE + 20, 30, GAMES[view["game"]].name, size=32, anchor="start")
    for seat in view["seats"]:
        number, y = seat["seat"], 80 + 60 * seat["seat"]
        yield _token(SIDE + 36, y, number, is_lit=number in view["to_act"])
        yield _text(SIDE + 62, y, seat["name"][:18], anchor="start")
        if view["result"]:
            yield _text(760, y, view["result"]["scores"][number], anchor="end")
        for index, ink in enumerate(_holdings(view["state"] or {}, number)):
            yield _box(SIDE + 62 + 11 * index, y + 16, 9, 12, _INKS.get(ink or "", _EMPTY))


def _holdings(state: Json, seat: int) -> list[str | None]:
    if "won" in state:
        return [tile.partition("-")[0].replace("rosette", "island") for tile in state["won"][seat]]
    return list(state["holds"][seat]) if "holds" in state else []


def _horses(state: Json) -> Iterator[str]:
    for place, tile in enumerate(state["layout"]):
        x, y, (first, _, second) = 74 * (place % 6), 74 * (place // 6), tile.partition("-")
        if tile not in state["middle"]:
            yield _box(x, y, 66, 66, _EMPTY)
        elif first == "rosette":
            yield _box(x, y, 66, 66, _INKS["island"]) + _text(x + 33, y + 33, second, ink=_FELT, size=30)
        else:
            yield _box(x, y, 33, 66, _INKS[first]) + _box(x + 33, y, 33, 66, _INKS[second or first])
    for index, colour in enumerate(state["dice"] or ()):
        yield _box(160 + 66 * index, 382, 56, 56, _PAPER)
        yield f'<circle cx="{188 + 66 * index}" cy="410" r="19" fill="{_INKS[colour]}"/>'


def _kraby(state: Json) -> Iterator[str]:
    step = SIDE // state["size"]
    for row, cells in enumerate(state["board"]):
        for column, cell in enumerate(cells):
            yield _box(step * column, step * row, step - 3, step - 3, _INKS.get(cell, _EMPTY))


def _victory(state: Json) -> Iterator[str]:
    track = state["track"]
    for square in range(track["goal"] + 1):
        x, y = 44 * (square % 10), 44 * (square // 10)
        yield _box(x, y, 41, 41, "#8f2a2f" if square in track["red_squares"] else _EMPTY)
        yield _text(x + 20, y + 20, "V" if square in track["victory_squares"] else square, size=14)
        here = [seat for seat, at in enumerate(state["pawns"]) if at == square]
        yield "".join(_token(x + 20 + 5 * index, y + 20, seat) for index, seat in enumerate(here))
    for step, colour in enumerate(state["scale"]):
        yield _box(24 * step, 430 - 14 * step, 22, 10 + 14 * step, _INKS[colour])
    for index, played in enumerate(state["trick"]):
        (colour, _, number), x = played["card"].partition("-"), 160 + 47 * index
        yield _box(x, 370, 43, 70, _INKS.get(colour, _PAPER)) + _text(x + 21, 405, number or "V", ink="#111")


_BOARDS: dict[str, Callable[[Json], Iterator[str]]] = {
    "horses": _horses,
    "kraby": _kraby,
    "victory": _victory,
}


def _token(x: int, y: int, seat: int, *, is_lit: bool = False) -> str:
    ink = _INKS["yellow"] if is_lit else _PAPER
    return f'<circle cx="{x}" cy="{y}" r="16" fill="{ink}" stroke="{_FELT}"/>' + _text(
        x, y, seat + 1, ink=_FELT
    )


def _box(x: int, y: int, width: int, height: int, ink: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{ink}"/>'


def _text(x: int, y: int, text: object, *, ink: str = _PAPER, size: int = 20, anchor: str = "middle") -> str:
    """`y` is the middle of the line."""
    style = f'fill="{ink}" font-size="{size}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y + size // 3}" {style}>{escape(_NOT_IN_XML.sub("", str(text)))}</text>'
