"""Routes that read tables."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from flask import Response

from tableside.api.call import Call, answer, no_content
from tableside.api.operation import Routes
from tableside.api.schemas.events import Events, Record
from tableside.api.schemas.overview import MyTables, MyTablesQuery
from tableside.api.schemas.tables import LONGEST_WAIT, EventsQuery, Table, TableQuery
from tableside.core import clock
from tableside.feeds import delivery
from tableside.feeds.feed import Feed, Source
from tableside.feeds.sources.polls import MyTablesPoll, TablePoll
from tableside.narration.pictures import picture
from tableside.narration.sentences import sentence
from tableside.records import record
from tableside.tables import repository, views
from tableside.tables.history import seen_from

routes = Routes("Watch")


@routes(
    "GET",
    "/tables/<id:table_id>",
    token="optional",
    query=TableQuery,
    answers={200: Table, 204: None, 304: None},
    refuses=("unknown_version", "too_many_polls", "not_finished", "no_such_seat"),
)
def get_table(call: Call, table_id: str) -> Response:
    """Read a table, now, when it next changes, or as it was.

    With `after`, the answer comes as soon as the version is higher, or is 204 after `wait` seconds.
    If the version is lower, as after a restore, it comes at once. Without a seat there you get the
    spectator's view.
    """
    query = call.query
    if "after" in query and "at" not in query:
        with _polling(call, TablePoll, table_id) as views_of_it:
            changed = next(views_of_it, None)
        if changed is None:
            return no_content()
        if "seat" not in query:
            return call.answer_unless_seen(changed)
    with call.database.read() as session:
        stored = repository.load(session, table_id)
    if "at" in query:
        stored = call.runtime.history.as_it_was(stored, query["at"])
    view = views.table_view(stored, call.viewer, call.address_of_server, clock.now())
    if "seat" in query:
        view |= seen_from(stored.table, query["seat"])
    return call.answer_unless_seen(msgspec.json.encode(view))


@routes("GET", "/tables/<id:table_id>/events", token="optional", query=EventsQuery, answers={200: Events})
def list_events(call: Call, table_id: str) -> Response:
    """Read a table's log, with its secrets masked for you."""
    with call.database.read() as session:
        stored = repository.load(session, table_id)
        page = views.events_view(session, stored, call.viewer, call.query["after"])
    if language := call.query.get("language"):
        seats = views.seats_view(stored)
        for event in page["events"]:
            names = views.names_at(seats, event["version"])
            event["text"] = sentence(event, stored.table.game, names, language)
    return answer(page)


@routes("GET", "/tables/<id:table_id>/picture", token="unused", answers={200: "image/svg+xml"})
def get_picture(call: Call, table_id: str) -> Response:
    """Draw the public board, with the seats beside it."""
    with call.database.read() as session:
        stored = repository.load(session, table_id)
    drawn = picture(views.table_view(stored, None, call.address_of_server, call.now))
    return Response(drawn, headers={"Cache-Control": "no-store"}, content_type="image/svg+xml")


@routes(
    "GET", "/tables/<id:table_id>/record", token="optional", answers={200: Record}, refuses=("not_finished",)
)
def get_record(call: Call, table_id: str) -> Response:
    """Export a finished game, with its seed and nothing masked."""
    with call.database.read() as session:
        return answer(record.export(session, repository.load(session, table_id)))


@routes(
    "GET", "/me/tables", query=MyTablesQuery, answers={200: MyTables, 304: None}, refuses=("too_many_polls",)
)
def list_my_tables(call: Call) -> Response:
    """List your tables, those that wait for you first.

    With `If-None-Match` and `wait`, the answer comes as soon as the list changes, or is 304.
    """
    with _polling(call, MyTablesPoll, call.player.id) as listings:
        for listing in listings:
            if not call.has_seen(listing):
                break
    return call.answer_unless_seen(listing)


@contextmanager
def _polling(call: Call, kind: type[Source], subject: str) -> Iterator[Iterator[bytes]]:
    with (
        call.parked(min(call.query["wait"], LONGEST_WAIT)) as wait,
        Feed(call.runtime.feeds, [kind], subject, call.reader, cursor=None) as feed,
    ):
        yield delivery.each_item(feed, wait)
