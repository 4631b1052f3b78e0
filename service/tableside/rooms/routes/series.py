"""Routes about a room's rounds, series and ladders."""

from flask import Response

from tableside.core.fields import Nothing
from tableside.rooms import moving, rounds, views
from tableside.rooms.routes.room_answers import readable, room, show_room
from tableside.rooms.routes.rooms import ROOM
from tableside.rooms.rows import series
from tableside.rooms.schemas.rooms import Room
from tableside.rooms.schemas.series import (
    NewRound,
    NewRoundSeat,
    NewSeries,
    Ratings,
    SeriesEnd,
    SeriesPage,
    SeriesQuery,
)
from tableside.store.transaction import Transaction
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

routes = Routes("Series")


@routes(
    "POST",
    f"{ROOM}/rounds",
    body=NewRound,
    answers={201: Room},
    refuses=("not_host", "round_open", "too_few_players", "too_many_tables", "rate_limited"),
)
@writes(shows=show_room)
def open_round(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Choose the next game, as host.

    Every playing member is seated in a lobby, at as few tables as will do. A round that is still in its lobby
    is replaced. If no series is open, this opens an evening. So does a live round during a league, which
    goes on beside it.
    """
    rounds.open_round(tx, room_id, **call.body)
    return room(room_id, 201)


@routes(
    "POST",
    f"{ROOM}/seats",
    body=NewRoundSeat,
    answers={200: Room},
    refuses=(
        "not_host",
        "unknown_member",
        "no_round",
        "already_started",
        "table_full",
        "no_seat",
        "too_many_changes",
        "too_many_tables",
        "rate_limited",
    ),
)
@writes(shows=show_room)
def seat_member(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Take a seat in the round, or as host seat or move a member, before the start.

    It ends their sitting out. If no lobby has room, the round is dealt again with them. Once a host has moved
    anybody, it gets another table instead.
    """
    moving.seat(tx, room_id, call.body["member"], call.body.get("table_id"), call.body.get("swap_with"))
    return room(room_id)


@routes(
    "POST",
    f"{ROOM}/start",
    body=Nothing,
    answers={200: Room},
    refuses=("not_host", "no_round", "already_started", "too_few_players"),
)
@writes(shows=show_room)
def start_round(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Start every table of the round, as host.

    In an evening, a table with too few seats is abandoned. In a tournament its player is seated at another
    table or gets a bye, and a round in which no table can start waits.
    """
    rounds.start_round(tx, room_id)
    return room(room_id)


@routes(
    "POST",
    f"{ROOM}/series",
    body=NewSeries,
    answers={201: Room},
    refuses=("not_host", "too_few_players", "round_open", "too_many_tables", "rate_limited"),
)
@writes(shows=show_room)
def open_series(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """End the open series and begin another, as host.

    With `games`, round 1 is seated at once and each next one when the last is over. By turns, they also start
    by themselves. Games that are in play go on, and count for the series that they began in. A league is
    ended only by another league, and goes on beside an evening or a tournament.
    """
    rounds.open_series(tx, room_id, **call.body)
    return room(room_id, 201)


@routes("POST", f"{ROOM}/end", body=SeriesEnd, answers={200: Room}, refuses=("not_host",))
@writes(shows=show_room)
def end_series(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """End the open series, as host."""
    rounds.end_series(tx, room_id, call.body.get("series_id"))
    return room(room_id)


@routes(
    "GET",
    f"{ROOM}/series",
    token="optional",
    query=SeriesQuery,
    answers={200: SeriesPage},
    refuses=("room_closed",),
)
def list_series(call: Call, room_id: str) -> Response:
    """List a room's series, with their standings."""
    with readable(call, room_id) as (session, found):
        return answer(views.series_page(session, found, int(call.query.get("cursor", series.NEWEST))))


@routes("GET", f"{ROOM}/ratings", token="optional", answers={200: Ratings}, refuses=("room_closed",))
def list_ratings(call: Call, room_id: str) -> Response:
    """Read a room's ladders.

    A game counts if it had no built-in bot, no hints and no handicaps. It compares only those who made a
    move of their own.
    """
    with readable(call, room_id) as (session, found):
        return answer({"ratings": views.ladders(session, found)})
