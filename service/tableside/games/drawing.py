"""The few shapes that pictures are made of."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.sax.saxutils import escape

from tableside.core import Json

INKS = {
    "blue": "#1f6fdc",
    "green": "#23964a",
    "orange": "#f5821f",
    "pink": "#f07fb5",
    "purple": "#8a42c8",
    "red": "#d9252f",
    "yellow": "#fbd32c",
}
FELT, EMPTY, PAPER, SAND, DARK = "#14524b", "#1d6a61", "#fffaf0", "#e8d49a", "#111111"

_NOT_IN_XML = re.compile("[\0-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")
SIDE = 440


class Picture(NamedTuple):
    """A game's public board, drawn in a square of `SIDE`, and what lies in front of each seat."""

    board: Callable[[Json], Iterator[str]]
    holdings: Callable[[Json, int], Iterator[str]] = lambda _state, _seat: iter(())
    """A strip of 260 by 24."""


def box(x: int, y: int, width: int, height: int, ink: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{ink}"/>'


def disc(x: int, y: int, radius: int, ink: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{ink}"/>'


def star(x: int, y: int, ink: str) -> str:
    return f'<path d="M{x} {y - 12}l7 22-18-14h22l-18 14z" fill="{ink}"/>'


def text(x: int, y: int, words: object, *, ink: str = PAPER, size: int = 20, anchor: str = "middle") -> str:
    """`y` is the middle of the line."""
    style = f'fill="{ink}" font-size="{size}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y + size // 3}" {style}>{escape(_NOT_IN_XML.sub("", str(words)))}</text>'


def pawn(x: int, y: int, seat: int, *, radius: int = 16, ink: str = PAPER) -> str:
    return disc(x, y, radius, ink) + text(x, y, seat + 1, ink=FELT, size=radius + 4)


def ink_on(colour: str) -> str:
    """The ink that can be read on a piece of that colour."""
    return PAPER if colour in ("blue", "green", "purple", "red") else DARK
