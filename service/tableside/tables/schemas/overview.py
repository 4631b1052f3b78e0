"""A player's list of tables on the wire."""

from typing import get_args

from tableside.core.fields import (
    Answer,
    choice,
    flag,
    known,
    many,
    moment,
    nested,
    next_cursor,
    number,
    page_cursor,
    text,
)
from tableside.feeds.schemas import WaitingQuery
from tableside.games.registry import GAMES
from tableside.tables.model.table import Status
from tableside.tables.overview import CURSOR_PATTERN
from tableside.tables.schemas.options import PACES
from tableside.tables.schemas.tables import GuestSeat, Seat, places_field


class MyTablesQuery(WaitingQuery):
    cursor = page_cursor(CURSOR_PATTERN)


class TableSummary(Answer):
    id = text()
    code = text(null=True)
    game = known(GAMES)
    status = choice(get_args(Status))
    pace = choice(PACES)
    version = number()
    you = number(null=True)
    your_turn = flag("Whether it waits for you, or for a guest of yours.")
    guests = many(nested(GuestSeat), "Where your guests sit.")
    to_act = many(number())
    won = flag("Null until the game is finished.", allow_none=True)
    places = places_field()
    scores = many(number(), "By seat, once finished.", null=True)
    unread = number("Messages that you have yet to read.")
    ended_at = moment("When it was finished or abandoned.", null=True)
    deadline = moment(null=True)
    seats = many(nested(Seat))


class Wins(Answer):
    game = known(GAMES)
    played = number()
    won = number()


class WaitingTable(Answer):
    id = text()
    game = text()


class MyTables(Answer):
    tables = many(
        nested(TableSummary),
        "Those that wait for you, nearest deadline first; other open ones; then the rest, last ended first.",
    )
    not_installed = many(
        nested(WaitingTable), "Open tables whose game has been uninstalled. They come back with it."
    )
    next = next_cursor()
    wins = many(nested(Wins))
