"""The events that every table has, whatever its game.

In the log each event also has `version` and `at`, and the event of a move has `by`.
"""

from typing import (
    Annotated,
    Literal,
    NotRequired,
    TypedDict,
    TypeGuard,
    assert_never,
)

from tableside.core import Json
from tableside.core.wire import Mark, Timestamp, by_type

FORMAT = 1
"""The version of the log's format, which is also that of exported records."""

Absence = Literal["left", "removed", "missed"]


class TableCreated(TypedDict):
    type: Literal["table_created"]
    format: int
    game: str
    options: Json
    commitment: str
    player: Annotated[str | None, Mark.PRIVATE]
    """Its host. A room's table has none of its own."""
    nonce: Annotated[str | None, "Only in the record."]


class SeatTaken(TypedDict):
    type: Literal["seat_taken"]
    seat: int
    bot: str | None
    player: Annotated[str | None, Mark.PRIVATE]
    nonce: Annotated[str | None, "Only in the record."]
    bot_number: NotRequired[Annotated[int, "Only for a room's bot."]]


class NonceAdded(TypedDict):
    type: Literal["nonce_added"]
    seat: int
    nonce: Annotated[str, Mark.MASKED, "Only in the record."]


class SeatLeft(TypedDict):
    """In the lobby. The seats after it are renumbered."""

    type: Literal["seat_left"]
    seat: int


class HostChanged(TypedDict):
    type: Literal["host_changed"]
    seat: int


class HostShared(TypedDict):
    """The seat's player has the host's powers too."""

    type: Literal["host_shared"]
    seat: int


class StartPlanned(TypedDict):
    type: Literal["start_planned"]
    first_seat: int | None
    handicaps_ms: list[int] | None


class GameStarted(TypedDict):
    type: Literal["game_started"]
    rules_revision: int
    players: int
    first_seat: int
    first_seat_drawn: bool
    handicaps_ms: list[int]


class StandInStarted(TypedDict):
    type: Literal["stand_in_started"]
    seat: int
    reason: Annotated[Absence, Mark.OPEN]
    expelled: NotRequired[Annotated[bool, "By turns: its player was removed from the table's room."]]


class SeatReturned(TypedDict):
    type: Literal["seat_returned"]
    seat: int


class SeatHandedOver(TypedDict):
    type: Literal["seat_handed_over"]
    seat: int
    player: Annotated[str, Mark.PRIVATE]
    taken_back: Annotated[bool, "Whether it went back to its first player."]
    renews_clock: NotRequired[Annotated[bool, "Whether a turn that was pending began afresh."]]
    """Handovers of the first release lack it, and left the clock running."""


class AutoPlaySet(TypedDict):
    type: Literal["auto_play_set"]
    seat: int
    on: bool


class SeatResigned(TypedDict):
    """A bot plays the seat out, unless the game ends here."""

    type: Literal["seat_resigned"]
    seat: int


class TakebackAsked(TypedDict):
    """It lapses when anybody moves, or a seat changes hands."""

    type: Literal["takeback_asked"]
    seat: int


class TakebackAgreed(TypedDict):
    type: Literal["takeback_agreed"]
    seat: int


class TakebackRefused(TypedDict):
    """Or withdrawn, if the seat is the asker's."""

    type: Literal["takeback_refused"]
    seat: int


class MovesTakenBack(TypedDict):
    """The game is again as it was at `to_version`. Later moves stay in the log, but do not count."""

    type: Literal["moves_taken_back"]
    seat: int
    to_version: int


class HolidaySet(TypedDict):
    """The seat's clock is stopped from now on."""

    type: Literal["holiday_set"]
    seat: int
    until: Annotated[Timestamp, "Now, for a holiday that is ended."]


class TimeGiven(TypedDict):
    """The deadline has moved on, for time that does not count against those who are to move."""

    type: Literal["time_given"]
    ms: int


class PlayEnded(TypedDict):
    type: Literal["play_ended"]
    reason: NotRequired[Annotated[Literal["resignation"], Mark.OPEN, "Only if it was not played to its end."]]


class GameScored(TypedDict):
    type: Literal["game_scored"]
    result: Json


class TableAbandoned(TypedDict):
    type: Literal["table_abandoned"]
    reason: Annotated[Literal["left", "expired", "closed"], Mark.OPEN]


class RematchMade(TypedDict):
    type: Literal["rematch_made"]
    table_id: str


TableEvent = (
    TableCreated
    | SeatTaken
    | NonceAdded
    | SeatLeft
    | HostChanged
    | HostShared
    | StartPlanned
    | GameStarted
    | StandInStarted
    | SeatReturned
    | SeatHandedOver
    | AutoPlaySet
    | SeatResigned
    | TakebackAsked
    | TakebackAgreed
    | TakebackRefused
    | MovesTakenBack
    | HolidaySet
    | TimeGiven
    | PlayEnded
    | GameScored
    | TableAbandoned
    | RematchMade
)
SHAPES = by_type(TableEvent)


def is_table_event(event: object) -> TypeGuard[TableEvent]:
    return isinstance(event, dict) and event["type"] in SHAPES


def without_player(event: Json) -> Json:
    return {field: value for field, value in event.items() if field != "player"}


def mask(event: TableEvent) -> Json:
    """Player ids never leave the server, and nonces wait for the record."""
    match event["type"]:
        case "table_created" | "seat_taken" | "nonce_added":
            return without_player({**event, "nonce": None})
        case "seat_handed_over":
            return without_player({**event})
        case (
            "seat_left"
            | "host_changed"
            | "host_shared"
            | "seat_resigned"
            | "takeback_asked"
            | "takeback_agreed"
            | "takeback_refused"
            | "moves_taken_back"
            | "holiday_set"
            | "time_given"
            | "start_planned"
            | "game_started"
            | "stand_in_started"
            | "seat_returned"
            | "auto_play_set"
            | "play_ended"
            | "game_scored"
            | "table_abandoned"
            | "rematch_made"
        ):
            return {**event}
        case _:
            assert_never(event)
