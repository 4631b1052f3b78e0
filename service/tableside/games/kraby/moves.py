"""What a player can do, and what the log says of it."""

from typing import Literal, NotRequired, TypedDict


class SlideMove(TypedDict):
    type: Literal["slide"]
    colour: str
    side: str
    line: int
    end_turn: NotRequired[bool]


class ClaimMove(TypedDict):
    type: Literal["claim"]
    colour: str
    hold: int


class PassMove(TypedDict):
    type: Literal["pass"]


Move = SlideMove | ClaimMove | PassMove


class TilesDrawn(TypedDict):
    type: Literal["tiles_drawn"]
    seat: int
    count: int
    tiles: list[str]


class TileSlid(TypedDict):
    type: Literal["tile_slid"]
    seat: int
    colour: str
    side: str
    line: int
    cell: list[int]


class FigureClaimed(TypedDict):
    type: Literal["figure_claimed"]
    seat: int
    colour: str
    hold: int


class ClaimPassed(TypedDict):
    type: Literal["claim_passed"]
    seat: int


Event = TilesDrawn | TileSlid | FigureClaimed | ClaimPassed
