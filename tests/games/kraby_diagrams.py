"""Kraby positions drawn as text.

`O` is the island, a letter is a tile of the colour that it begins, and `#` is a tile whose colour does not
matter. `.` is an empty cell, and so are the marks `*` (where a slide ends) and `x` (a cell that it shuts in).
"""

from tests.games.playing import Match

TILES = {"O": "island", "#": "pink", "b": "blue", "g": "green", "o": "orange", "p": "pink", "y": "yellow"}


def rows(diagram):
    return [line.split() for line in diagram.strip().splitlines()]


def board(diagram):
    return tuple(tuple(None if sign in ".*x" else TILES[sign] for sign in row) for row in rows(diagram))


def marked(diagram, mark):
    return next([number, row.index(mark)] for number, row in enumerate(rows(diagram)) if mark in row)


def position(diagram):
    """Two players at this board. Seat 0 is to slide, and holds blue and green."""
    hands = (("blue",) * 3 + ("green",) * 3, ("orange",) * 6)
    return Match("kraby").arrange(board=board(diagram), hands=hands)


def ships(*texts):
    """Holds by seat. "blue - pink" is blue in x1, nothing in x2 and pink in x3."""
    return tuple(tuple(None if word == "-" else word for word in text.split()) for text in texts)


def slide(side, line, colour="blue", **more):
    return {"type": "slide", "colour": colour, "side": side, "line": line, **more}


def claim(colour, hold):
    return {"type": "claim", "colour": colour, "hold": hold}
