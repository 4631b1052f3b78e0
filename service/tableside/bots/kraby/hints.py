"""Puts a move of Kraby into words."""

from random import Random

from tableside.bots.kraby.claims import outlook
from tableside.bots.kraby.position import Position
from tableside.bots.kraby.sea import Sea, Stakes
from tableside.bots.kraby.shoal import FULL_GROUP
from tableside.bots.reasons import Reason
from tableside.bots.sight import Sight
from tableside.core import Json


def explain(sight: Sight, move: Json) -> Reason:
    position = Position(sight)
    if move["type"] == "slide":
        stakes = outlook(position, Random(0)).stakes
        return _slide(position.sea, move["colour"], position.cell_of(move), stakes)
    last_chance = position.must_claim(sight.seat)
    if move["type"] == "pass":
        return Reason("nothing_to_claim" if last_chance else "wait_to_claim")
    code = "claim_last_chance" if last_chance else "claim_now"
    return Reason(code, {"colour": move["colour"], "hold": move["hold"]})


def _slide(sea: Sea, colour: str, cell: int, stakes: Stakes) -> Reason:
    joined, gain = sea.shoals[colour].sizes_beside(cell), sea.shoals[colour].gain(cell)
    wanted = stakes[colour] > 0
    if wanted and gain > 0:
        return Reason("grow_group", {"colour": colour, "size": 1 + sum(joined)})
    if not wanted and joined and gain < 0:
        return Reason("merge_groups", {"colour": colour})
    if blocked := _blocked_colour(sea, colour, cell, stakes):
        return Reason("block_group", {"colour": blocked})
    if not wanted and not joined:
        return Reason("strand_tile", {"colour": colour})
    if not wanted and gain == 0 and max(joined) >= FULL_GROUP:
        return Reason("waste_tile", {"colour": colour})
    has_room = not joined and sea.grid.around(cell) & sea.empty
    return Reason("start_group" if wanted and has_room else "spare_tile", {"colour": colour})


def _blocked_colour(sea: Sea, played: str, cell: int, stakes: Stakes) -> str | None:
    """The unwanted colour whose growing group loses most by a tile in this cell."""
    threats = [
        (-stake * size, colour)
        for colour, stake in stakes.items()
        if stake < 0 and colour != played
        for size in sea.shoals[colour].sizes_beside(cell)
        if 1 < size < FULL_GROUP
    ]
    return max(threats)[1] if threats else None
