"""The events that every table has, whatever its game.

In the log each event also has `version` and `at`, and the event of a move has `by`.
"""

from typing import Literal, NotRequired, TypedDict, TypeGuard, assert_never, get_args, get_type_hints

from tableside.core import Json

FORMAT = 1
"""The version of the log's format, which is also that of exported records."""

Absence = Literal["left", "removed", "missed"]


class TableCreated(TypedDict):
    type: Literal["table_created"]
    format: int
    game: str
    options: Json
    commitment: str
    player: str | None
    """Its host. A room's table has none of its own."""
    nonce: str | None


class SeatTaken(TypedDict):
    type: Literal["seat_taken"]
    seat: int
    bot: str | None
    player: str | None
    nonce: str | None
    bot_number: NotRequired[int]
    """Which of a room's bots it is."""


class NonceAdded(TypedDict):
    type: Literal["nonce_added"]
    seat: int
    nonce: str


class SeatLeft(TypedDict):
    type: Literal["seat_left"]
    seat: int


class HostChanged(TypedDict):
    type: Literal["host_changed"]
    seat: int


class HostShared(TypedDict):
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
    reason: Absence
    expelled: NotRequired[bool]
    """By turns: its player did not choose to leave."""


class SeatReturned(TypedDict):
    type: Literal["seat_returned"]
    seat: int


class SeatHandedOver(TypedDict):
    type: Literal["seat_handed_over"]
    seat: int
    player: str
    taken_back: bool
    renews_clock: NotRequired[bool]
    """Handovers of the first release lack it, and left the clock running."""


class AutoPlaySet(TypedDict):
    type: Literal["auto_play_set"]
    seat: int
    on: bool


class SeatResigned(TypedDict):
    type: Literal["seat_resigned"]
    seat: int


class TakebackAsked(TypedDict):
    type: Literal["takeback_asked"]
    seat: int


class TakebackAgreed(TypedDict):
    type: Literal["takeback_agreed"]
    seat: int


class TakebackRefused(TypedDict):
    type: Literal["takeback_refused"]
    seat: int


class MovesTakenBack(TypedDict):
    type: Literal["moves_taken_back"]
    seat: int
    to_version: int


class HolidaySet(TypedDict):
    type: Literal["holiday_set"]
    seat: int
    until: str


class TimeGiven(TypedDict):
    type: Literal["time_given"]
    ms: int


class PlayEnded(TypedDict):
    type: Literal["play_ended"]
    reason: NotRequired[Literal["resignation"]]


class GameScored(TypedDict):
    type: Literal["game_scored"]
    result: Json


class TableAbandoned(TypedDict):
    type: Literal["table_abandoned"]
    reason: Literal["left", "expired", "closed"]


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
SHAPES = {get_args(get_type_hints(shape)["type"])[0]: shape for shape in get_args(TableEvent)}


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
