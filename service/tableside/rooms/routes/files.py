"""Routes that save standings as files."""

from collections.abc import Sequence
from functools import partial

from flask import Response

from tableside.core import Json
from tableside.rooms import spreadsheets, views
from tableside.rooms.routes.club import season_of, series_of
from tableside.rooms.routes.room_answers import readable
from tableside.rooms.routes.rooms import ROOM
from tableside.tables.schemas.tables import LanguageQuery
from tableside.web.call import Call
from tableside.web.operation import Routes

routes = Routes("Series")
SERIES, SEASON = f"{ROOM}/series/<id:series_id>", f"{ROOM}/seasons/<id:season_id>"
CSV, XLSX = "text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_file_route = partial(routes, token="optional", query=LanguageQuery, refuses=("room_closed",))
_FORMATS = {CSV: ("csv", spreadsheets.as_csv), XLSX: ("xlsx", spreadsheets.as_workbook)}


@_file_route("GET", f"{SERIES}/standings.csv", answers={200: CSV})
def get_standings_csv(call: Call, room_id: str, series_id: str) -> Response:
    """Save a series' standings as CSV.

    Namesakes are numbered. What would be taken for a formula, in a name or after a semicolon in it, gets an
    apostrophe before it.
    """
    return _series_file(call, room_id, series_id, CSV)


@_file_route("GET", f"{SERIES}/standings.xlsx", answers={200: XLSX})
def get_standings_workbook(call: Call, room_id: str, series_id: str) -> Response:
    """Save a series' standings as a workbook, in which names are text."""
    return _series_file(call, room_id, series_id, XLSX)


@_file_route("GET", f"{SEASON}/standings.csv", answers={200: CSV})
def get_season_csv(call: Call, room_id: str, season_id: str) -> Response:
    """Save a season's standings as CSV."""
    return _season_file(call, room_id, season_id, CSV)


@_file_route("GET", f"{SEASON}/standings.xlsx", answers={200: XLSX})
def get_season_workbook(call: Call, room_id: str, season_id: str) -> Response:
    """Save a season's standings as a workbook."""
    return _season_file(call, room_id, season_id, XLSX)


def _series_file(call: Call, room_id: str, series_id: str, kind: str) -> Response:
    with readable(call, room_id) as (session, room):
        found = series_of(session, room_id, series_id)
        rows = views.standings_view(session, room, found)
    return _file(call, f"standings-{found.number}", kind, ("place", "name", "points", "played", "won"), rows)


def _season_file(call: Call, room_id: str, season_id: str, kind: str) -> Response:
    season = season_of(call, {"room_id": room_id, "season_id": season_id})
    columns = ("place", "name", "points", "attended", "won")
    return _file(call, f"season-{season['number']}", kind, columns, season["standings"])


def _file(call: Call, name: str, kind: str, columns: Sequence[str], rows: Sequence[Json]) -> Response:
    suffix, write = _FORMATS[kind]
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}.{suffix}"'}
    content = write(spreadsheets.rows_of(rows, columns, call.query["language"]))
    return Response(content, headers=headers, mimetype=kind)
