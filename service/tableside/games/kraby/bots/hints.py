"""Puts a move of Kraby into words.

The bot's forecasts only pick among the reasons that hold on the table. Who owns a colour goes by the claims
made so far, and each reason agrees with the change in value that the board shows for the slide.
"""

from random import Random

from tableside.core import Json
from tableside.games.kraby.bots.claims import Draft, outlook
from tableside.games.kraby.bots.grid import each_cell
from tableside.games.kraby.bots.position import Position
from tableside.games.kraby.bots.sea import Stakes
from tableside.games.kraby.bots.shoal import FULL_GROUP
from tableside.games.thinking.bots import Reason
from tableside.games.thinking.sight import Sight

REASONS = {
    "grow_group": "This grows {colour} to a group of {size}. Groups score more as they grow, up to five.",
    "join_groups": "This joins {colour} groups into one, and raises the colour's value by {points}.",
    "start_group": "Start a new {colour} group here. It costs a point now, but has room to grow.",
    "block_group": "This takes room from a group of {colour}, which would help a rival more than you.",
    "block_unclaimed": "This takes room from a group of {colour}, which you have not claimed.",
    "block_at_a_cost": "A lone tile costs a point, but this one takes room from a group of {colour}.",
    "strand_tile": "A lone tile costs its colour a point, and {colour} would help a rival more than you.",
    "merge_groups": "Joined together, these {colour} groups score less, which hurts a rival most.",
    "spoil_unclaimed": "This lowers the value of {colour}, which you have not claimed.",
    "waste_tile": "This {colour} group is already full, so one more tile adds nothing for a rival.",
    "spare_tile": "This {colour} tile does the least harm here.",
    "claim_now": "Claim {colour} for your x{hold} hold before a rival does: its prospects are good.",
    "claim_for_later": (
        "Claim {colour} for your x{hold} hold. It scores nothing yet, but there is time for it to grow."
    ),
    "claim_last_chance": "Your turns are running out, and {colour} is the best choice for x{hold}.",
    "wait_to_claim": "Wait. A claim is final, and it shows your rivals which colour to spoil.",
    "nothing_to_claim": "No figure that you can claim is likely to add to your score.",
    "looks_best": "Weighing what it does now against what may follow, this move looks best.",
}
_LOOKS_BEST = Reason("looks_best")
_TILES_TO_SCORE = 2
"""A lone tile needs this many more to be worth a point."""


def explain(sight: Sight, move: Json) -> Reason:
    position = Position(sight)
    if move["type"] == "slide":
        return _slide(position, move["colour"], position.cell_of(move))
    if move["type"] == "claim":
        return _claim(position, move["colour"], move["hold"])
    if not position.must_claim(sight.seat):
        return Reason("wait_to_claim")
    on_offer = (position.sea.shoals[each["colour"]] for each in sight.legal_moves if each["type"] == "claim")
    return _LOOKS_BEST if any(shoal.value > 0 for shoal in on_offer) else Reason("nothing_to_claim")


def _claim(position: Position, colour: str, hold: int) -> Reason:
    params = {"colour": colour, "hold": hold}
    if position.must_claim(position.seat):
        return Reason("claim_last_chance", params)
    if position.sea.shoals[colour].value <= 0:
        return Reason("claim_for_later", params) if _tiles_to_come(position, colour) else _LOOKS_BEST
    draft = Draft(position, values={})
    contested = any(draft.may_claim(rival, colour, hold) for rival in position.rivals)
    return Reason("claim_now", params) if contested else _LOOKS_BEST


def _slide(position: Position, colour: str, cell: int) -> Reason:
    stakes = outlook(position, Random(0)).stakes
    blocked = _blocked_colour(position, colour, cell, stakes)
    if _is_unwanted(position, colour, stakes):
        return _spoiling(position, colour, cell, blocked)
    shoal = position.sea.shoals[colour]
    size, gain = 1 + sum(shoal.sizes_beside(cell)), shoal.gain(cell)
    if gain > 0 and size <= FULL_GROUP:
        return Reason("grow_group", {"colour": colour, "size": size})
    if gain > 0:
        return Reason("join_groups", {"colour": colour, "points": gain})
    if blocked and gain == 0:
        return _blocking(position, blocked)
    if blocked and size == 1:
        return Reason("block_at_a_cost", {"colour": blocked})
    if size == 1 and _can_grow(position, colour, cell):
        return Reason("start_group", {"colour": colour})
    return _LOOKS_BEST


def _spoiling(position: Position, colour: str, cell: int, blocked: str | None) -> Reason:
    shoal, params = position.sea.shoals[colour], {"colour": colour}
    joined, gain = shoal.sizes_beside(cell), shoal.gain(cell)
    if gain < 0 and not _favours_a_rival(position, colour):
        return Reason("spoil_unclaimed", params)
    if gain < 0:
        return Reason("merge_groups" if joined else "strand_tile", params)
    if gain == 0 and blocked:
        return _blocking(position, blocked)
    if gain == 0 and max(joined) >= FULL_GROUP:
        return Reason("waste_tile", params)
    least = min(map(shoal.gain, each_cell(position.sea.stops())))
    return Reason("spare_tile", params) if gain == least else _LOOKS_BEST


def _blocking(position: Position, colour: str) -> Reason:
    code = "block_group" if _favours_a_rival(position, colour) else "block_unclaimed"
    return Reason(code, {"colour": colour})


def _blocked_colour(position: Position, played: str, cell: int, stakes: Stakes) -> str | None:
    """The unwanted colour whose growing group loses most by a tile in this cell."""
    threats = [
        (-stakes[colour] * size, colour)
        for colour, shoal in position.sea.shoals.items()
        if colour != played and _is_unwanted(position, colour, stakes) and _tiles_to_come(position, colour)
        for size in shoal.sizes_beside(cell)
        if 1 < size < FULL_GROUP
    ]
    return max(threats)[1] if threats else None


def _is_unwanted(position: Position, colour: str, stakes: Stakes) -> bool:
    may_be = _favours_a_rival(position, colour) or colour not in position.ships[position.seat]
    return may_be and stakes[colour] <= 0


def _favours_a_rival(position: Position, colour: str) -> bool:
    holds = [ship.get(colour, 0) for ship in position.ships]
    return max(holds) > holds[position.seat]


def _tiles_to_come(position: Position, colour: str) -> int:
    return position.box.tiles_of_each - position.sea.shoals[colour].tiles


def _can_grow(position: Position, colour: str, cell: int) -> bool:
    room = next(space for space in position.sea.grid.groups(position.sea.empty) if space & cell)
    return min(room.bit_count(), _tiles_to_come(position, colour)) > _TILES_TO_SCORE
