"""The answers that a program reads most."""

from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]


class Player(TypedDict):
    id: str
    name: str
    avatar: str | None
    token: str


class Seat(TypedDict):
    seat: int
    name: str
    player: str | None
    avatar: str | None
    bot: str | None
    bot_number: int | None
    program: bool
    stand_in: bool
    left: bool
    resigned: bool
    mostly_bot: bool
    uncounted: bool
    away_until: str | None
    auto_play: bool
    deleted: bool
    earlier: list[Json]


class Table(TypedDict):
    """The shapes of moves, state and result are each game's own. openapi.yaml has them."""

    id: str
    code: str | None
    join_url: str
    local_only: bool
    game: str
    status: Literal["lobby", "playing", "scoring", "finished", "abandoned"]
    version: int
    options: Json
    commitment: str
    seats: list[Seat]
    host_seat: int | None
    plan: Json | None
    handicaps_ms: list[int] | None
    you: int | None
    you_host: bool
    you_may: list[str]
    you_may_replace_from: list[str | None]
    host_away: bool
    awaited: list[int]
    guests: list[Json]
    you_may_take_back: bool
    takeback: Json | None
    you_former_seat: int | None
    room_id: str | None
    rematch_id: str | None
    turn: int | None
    to_act: list[int]
    legal_moves: list[Json]
    waiting_since: str | None
    deadline: str | None
    state: Json | None
    result: Json | None
    places: list[int] | None
    ended_by: str | None
    words: NotRequired[Json | None]
