"""Draws the spectator's view of a table as SVG. A game with no drawing of its own shows its seats alone."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.games.drawing import FELT, INKS, PAPER, SIDE, box, pawn, star, text
from tableside.games.registry import GAMES

_LONGEST_NAME = 15


def picture(view: Json) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 480" width="800" height="480" '
        f'font-family="sans-serif">{box(0, 0, 800, 480, FELT)}'
        f"{_moved(20, 20, _board(view))}{_moved(SIDE + 40, 20, _seats(view))}</svg>"
    )


def _board(view: Json) -> Iterator[str]:
    if view["status"] == "lobby":
        yield text(SIDE // 2, SIDE // 2, view["code"], size=80)
    elif view["state"] and (own := GAMES[view["game"]].picture):
        yield from own.board(view["state"])


def _seats(view: Json) -> Iterator[str]:
    yield text(0, 20, GAMES[view["game"]].name, size=32, anchor="start")
    for seat in view["seats"]:
        number, name = seat["seat"], seat["name"]
        y, is_long = 75 + 66 * number, len(name) > _LONGEST_NAME
        yield pawn(16, y, number, ink=INKS["yellow"] if number in view["to_act"] else PAPER)
        yield text(42, y, f"{name[: _LONGEST_NAME - 1]}…" if is_long else name, anchor="start")
        if view["result"]:
            yield text(300, y, view["result"]["scores"][number], anchor="end")
            yield star(245, y, INKS["yellow"]) if view["places"][number] == 1 else ""
        if view["state"] and (own := GAMES[view["game"]].picture):
            yield _moved(42, y + 16, own.holdings(view["state"], number))


def _moved(x: int, y: int, shapes: Iterator[str]) -> str:
    return f'<g transform="translate({x} {y})">{"".join(shapes)}</g>'
