"""Routes about seasons, and games with a real box."""

from flask import Response

from tableside.core import Json, Refusal
from tableside.rooms import box_games, seasons, views
from tableside.rooms.routes.room_answers import readable
from tableside.rooms.routes.rooms import ROOM
from tableside.rooms.rows import series
from tableside.rooms.rows.series import Series
from tableside.rooms.schemas.club import (
    BoxResult,
    BoxResults,
    BoxResultsQuery,
    NewBoxResult,
    NewSeason,
    Season,
    Seasons,
)
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

routes = Routes("Series")


def series_of(session: Session, room_id: str, series_id: str) -> Series:
    if (found := series.find(session, room_id, series_id)) is None:
        raise Refusal("not_found", "The room has no such series.")
    return found


def season_of(call: Call, made: Json) -> Json:
    with readable(call, made["room_id"]) as (session, room):
        for season in views.season_views(session, room, only=made["season_id"]):
            return season
    raise Refusal("not_found", "The room has no such season.")


def show_result(call: Call, made: Json) -> Json:
    with readable(call, made["room_id"]) as (session, room):
        return views.box_result(box_games.find(session, room.id, made["result_id"]))


@routes(
    "POST",
    f"{ROOM}/results",
    body=NewBoxResult,
    answers={201: BoxResult},
    refuses=("not_host", "too_many_results", "rate_limited"),
    supplies={"result_id": "id"},
)
@writes(shows=show_result)
def enter_result(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Enter the scores of a game that was played with a real box, as host.

    `game` is a game's id or any title. It gives points in the open series, and no rating. If no series is
    open, this opens an evening.
    """
    return Outcome(201, {"room_id": room_id, "result_id": box_games.enter(tx, room_id, **call.body)})


@routes(
    "GET",
    f"{ROOM}/results",
    token="optional",
    query=BoxResultsQuery,
    answers={200: BoxResults},
    refuses=("room_closed",),
)
def list_results(call: Call, room_id: str) -> Response:
    """List the results that were entered in a series."""
    with readable(call, room_id) as (session, room):
        asked = call.query.get("series_id")
        shown = series_of(session, room_id, asked) if asked else room.series
        rows = series.with_a_box(session, shown.id) if shown else []
    return answer({"results": [views.box_result(row) for row in reversed(rows)]})


@routes("DELETE", f"{ROOM}/results/<id:result_id>", answers={204: None}, refuses=("not_host",))
@writes()
def delete_result(call: Call, tx: Transaction, room_id: str, result_id: str) -> Outcome:
    """Take an entered result out, with its points, as host."""
    box_games.take_out(tx, room_id, result_id)
    return DONE


@routes(
    "POST",
    f"{ROOM}/seasons",
    body=NewSeason,
    answers={201: Season},
    refuses=("not_host", "too_many_seasons"),
    supplies={"season_id": "id"},
)
@writes(shows=season_of)
def begin_season(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """End the open season and begin another, as host.

    Every series that begins in it counts.
    """
    return Outcome(201, {"room_id": room_id, "season_id": seasons.begin(tx, room_id, **call.body)})


@routes("GET", f"{ROOM}/seasons", token="optional", answers={200: Seasons}, refuses=("room_closed",))
def list_seasons(call: Call, room_id: str) -> Response:
    """List a room's seasons, with their standings."""
    with readable(call, room_id) as (session, room):
        return answer({"seasons": views.season_views(session, room)})
