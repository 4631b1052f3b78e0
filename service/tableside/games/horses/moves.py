"""What a player can do, and what the log says of it."""

from typing import Annotated, Literal, NotRequired, TypedDict

from tableside.core.wire import Between, Choice, Known, Mark, Timestamp
from tableside.games.horses.tiles import COLOURS, TILES
from tableside.games.protocol import MoveEvent

Dice = list[Annotated[str, Choice(COLOURS)]]


class RollMove(TypedDict):
    """Horses, live: roll the dice."""

    type: Literal["roll"]


class LookMove(TypedDict):
    """Horses, async: be shown this round's dice, 800 ms from now."""

    type: Literal["look"]


class GrabMove(TypedDict):
    """Horses: use this round's one grab."""

    type: Literal["grab"]
    round: Annotated[int, Between(0)]
    tile: Annotated[str, Choice(TILES)]
    reaction_ms: NotRequired[Annotated[int | None, Between(0), "From showing the dice to the touch."]]


Move = RollMove | LookMove | GrabMove


class Grab(TypedDict):
    seat: int
    tile: str
    ms: Annotated[int, "The counted time, handicap included."]


class StolenHorse(TypedDict):
    tile: str
    seat: Annotated[int, "Who lost it."]


class HorsesRound(TypedDict):
    round: int
    dice: Dice
    target: Annotated[str, "The tile that was right."]
    winner: int | None
    grabs: Annotated[list[Grab], "In order of arrival."]
    stolen: StolenHorse | None
    handicaps_ms: NotRequired[
        Annotated[list[int], "With `even_up`: those that counted in this round, by seat."]
    ]


class TilesLaid(TypedDict):
    type: Literal["tiles_laid"]
    layout: list[str]


class DiceRolled(MoveEvent):
    type: Literal["dice_rolled"]
    round: int
    dice: Dice
    reveal_at: Timestamp


class DiceHidden(TypedDict):
    """The table rolled by itself, at the async pace."""

    type: Literal["dice_hidden"]
    round: int
    dice: Annotated[Dice, Mark.MASKED, "Only in the record."]


class DiceSeen(MoveEvent):
    type: Literal["dice_seen"]
    round: int
    dice: Annotated[Dice, Mark.MASKED, "Only for the seat that looked."]
    reveal_at: Timestamp


class TileGrabbed(MoveEvent):
    """Its tile and times are only in the record, and its `at` shows that of the event before it.

    `round_settled` tells them to everybody.
    """

    type: Literal["tile_grabbed"]
    round: int
    tile: Annotated[str, Mark.MASKED]
    reaction_ms: int | None
    ms: Annotated[int, Mark.MASKED]


class GrabMissed(TypedDict):
    """A seat ran out of time to look or to grab, at the async pace."""

    type: Literal["grab_missed"]
    seat: int
    round: int
    by: NotRequired[Annotated[str, Known(["deadline"]), "Present when it was the turn's deadline."]]


class LookInterrupted(TypedDict):
    """The server was off after a seat's look. It may look again, or send the grab that it made meanwhile."""

    type: Literal["look_interrupted"]
    seat: int
    round: int


class RoundSettled(HorsesRound):
    type: Literal["round_settled"]
    next_handicaps_ms: NotRequired[Annotated[list[int], "With `even_up`: those for the next round, by seat."]]


Event = (
    TilesLaid | DiceRolled | DiceHidden | DiceSeen | TileGrabbed | GrabMissed | LookInterrupted | RoundSettled
)
