"""What a player can do, and what the log says of it."""

from typing import Literal, NotRequired, TypedDict


class RollMove(TypedDict):
    type: Literal["roll"]


class LookMove(TypedDict):
    type: Literal["look"]


class GrabMove(TypedDict):
    type: Literal["grab"]
    round: int
    tile: str
    reaction_ms: NotRequired[int | None]


Move = RollMove | LookMove | GrabMove


class Grab(TypedDict):
    seat: int
    tile: str
    ms: int


class Stolen(TypedDict):
    tile: str
    seat: int


class Outcome(TypedDict):
    round: int
    dice: list[str]
    target: str
    winner: int | None
    grabs: list[Grab]
    stolen: Stolen | None
    handicaps_ms: NotRequired[list[int]]
    """Those that counted in the round. Only with `even_up`, where they move."""


class TilesLaid(TypedDict):
    type: Literal["tiles_laid"]
    layout: list[str]


class DiceRolled(TypedDict):
    type: Literal["dice_rolled"]
    seat: int
    round: int
    dice: list[str]
    reveal_at: str


class DiceHidden(TypedDict):
    type: Literal["dice_hidden"]
    round: int
    dice: list[str]


class DiceSeen(TypedDict):
    type: Literal["dice_seen"]
    seat: int
    round: int
    dice: list[str]
    reveal_at: str


class TileGrabbed(Grab):
    type: Literal["tile_grabbed"]
    round: int
    reaction_ms: int | None


class GrabMissed(TypedDict):
    type: Literal["grab_missed"]
    seat: int
    round: int


class RoundSettled(Outcome):
    type: Literal["round_settled"]
    next_handicaps_ms: NotRequired[list[int]]


Event = TilesLaid | DiceRolled | DiceHidden | DiceSeen | TileGrabbed | GrabMissed | RoundSettled
