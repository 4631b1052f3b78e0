"""Puts a move of Kraby into words."""

from tableside.bots.kraby.position import FULL_GROUP, Position, gain
from tableside.bots.kraby.rules_of_thumb import stakes
from tableside.bots.reasons import Reason
from tableside.bots.sight import Sight
from tableside.games.protocol import Json


def explain(sight: Sight, move: Json) -> Reason:
    position = Position(sight)
    match move["type"]:
        case "slide":
            return _slide(position, move, stakes(sight, position))
        case "claim":
            code = "claim_last_chance" if position.must_claim else "claim_now"
            return Reason(code, {"colour": move["colour"], "hold": move["hold"]})
        case _:
            return Reason("nothing_to_claim" if position.must_claim else "wait_to_claim")


def _slide(position: Position, slide: Json, stakes: dict[str, float]) -> Reason:
    colour, cell = slide["colour"], position.cell_of(slide)
    joined = position.touching(cell, colour)
    wanted = stakes[colour] > 0
    if wanted and gain(joined) > 0:
        return Reason("grow_group", {"colour": colour, "size": 1 + sum(map(int.bit_count, joined))})
    if not wanted and joined and gain(joined) < 0:
        return Reason("merge_groups", {"colour": colour})
    if blocked := _blocked_colour(position, slide, stakes):
        return Reason("block_group", {"colour": blocked})
    if not wanted and not joined:
        return Reason("strand_tile", {"colour": colour})
    if not wanted and gain(joined) == 0:
        return Reason("waste_tile", {"colour": colour})
    has_room = not joined and position.grid.around(cell) & position.empty
    return Reason("start_group" if wanted and has_room else "spare_tile", {"colour": colour})


def _blocked_colour(position: Position, slide: Json, stakes: dict[str, float]) -> str | None:
    """The unwanted colour whose growing group loses most by this slide."""
    cell = position.cell_of(slide)
    threats = {
        colour: -stake * group.bit_count()
        for colour, stake in stakes.items()
        if stake < 0 and colour != slide["colour"]
        for group in position.touching(cell, colour)
        if 1 < group.bit_count() < FULL_GROUP
    }
    return max(threats, key=threats.__getitem__, default=None)
