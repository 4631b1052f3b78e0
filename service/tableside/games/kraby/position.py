"""Kraby in words."""

from collections.abc import Iterator, Sequence

from tableside.core import Json
from tableside.games.kraby.board import ISLAND
from tableside.games.wording import Wording


def position(view: Json, events: Sequence[Json], words: Wording) -> Iterator[str]:
    letters = words.listed(f"{_letter(colour)} {words.thing(colour)}" for colour in view["figures"])
    yield words.say("position.board", letters=letters)
    yield "  " + "".join(f"{column:>3}" for column in range(view["size"]))
    for number, row in enumerate(view["board"]):
        yield f"{number:>2}" + "".join(f"{_letter(cell):>3}" for cell in row)
    yield words.say("position.values", values=words.thing(view["values"]))
    ships = (
        words.listed(f"x{hold} {words.thing(colour)}" for hold, colour in enumerate(ship, 1) if colour)
        for ship in view["holds"]
    )
    yield words.say("position.ships", ships=words.by_seat(ships), claims=view["claims_each"])
    yield words.say("position.figures", figures=words.thing(view["figures"]), bag=view["bag"])
    if view["hand"] is not None:
        yield words.say("position.hand", hand=words.thing(view["hand"]))


def _letter(cell: str | None) -> str:
    return "." if cell is None else "#" if cell == ISLAND else cell[0].upper()
