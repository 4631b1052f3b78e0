"""What a player can do, and what the log says of it."""

from typing import Annotated, Literal, NotRequired, TypedDict

from tableside.core.wire import Between, Choice, Mark
from tableside.games.kraby.board import SIDES
from tableside.games.kraby.pieces import BOXES, COLOURS, HOLDS
from tableside.games.protocol import MoveEvent

Colour = Annotated[str, Choice(COLOURS)]
Side = Annotated[str, Choice(SIDES)]
_LAST_LINE = max(box.size for box in BOXES.values()) - 1


class SlideMove(TypedDict):
    """Kraby: slide a tile in from a side."""

    type: Literal["slide"]
    colour: Colour
    side: Side
    line: Annotated[int, Between(0, _LAST_LINE), "The column or row, from 0."]
    end_turn: NotRequired[Annotated[bool, "Also pass any claim."]]


class ClaimMove(TypedDict):
    """Kraby: claim a figure for a hold."""

    type: Literal["claim"]
    colour: Colour
    hold: Annotated[int, Between(HOLDS[0], HOLDS[-1])]


class PassMove(TypedDict):
    """Kraby: claim nothing this turn."""

    type: Literal["pass"]


Move = SlideMove | ClaimMove | PassMove


class TilesDrawn(TypedDict):
    type: Literal["tiles_drawn"]
    seat: int
    count: int
    tiles: Annotated[list[Colour], Mark.MASKED, "Only for the seat that drew."]


class TileSlid(MoveEvent):
    type: Literal["tile_slid"]
    colour: Colour
    side: Side
    line: int
    cell: Annotated[list[int], "Row and column."]


class FigureClaimed(MoveEvent):
    type: Literal["figure_claimed"]
    colour: Colour
    hold: int


class ClaimPassed(MoveEvent):
    type: Literal["claim_passed"]


Event = TilesDrawn | TileSlid | FigureClaimed | ClaimPassed
