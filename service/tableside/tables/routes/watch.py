"""Routes that read tables."""

import msgspec
from flask import Response

from tableside.core import clock
from tableside.tables import repository, views
from tableside.tables.history import History
from tableside.tables.model.seen import seen_from
from tableside.tables.narration.pictures import picture
from tableside.tables.narration.text import add_sentences, board_words, table_text, wants_words
from tableside.tables.schemas.events import Events
from tableside.tables.schemas.overview import MyTables, MyTablesQuery
from tableside.tables.schemas.tables import EventsQuery, LanguageQuery, Table, TableQuery, TableText
from tableside.tables.sources.polls import MyTablesPoll, TablePoll
from tableside.web.call import Call, answer, no_content
from tableside.web.feeds import polling
from tableside.web.operation import Routes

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
        with polling(call, TablePoll, table_id) as views_of_it:
            changed = next(views_of_it, None)
        if changed is None:
            return no_content()
        if "seat" not in query:
            return call.answer_unless_seen(changed)
    with call.database.read() as session:
        stored = repository.load(session, table_id)
    if "seat" in query:
        stored.table.require_finished()  # Its record then shows every hand to anybody.
    if "at" in query:
        stored = call.runtime.feeds[History].as_it_was(stored, query["at"])
    view = views.table_view(stored, call.viewer, call.address_of_server, clock.now())
    if "seat" in query:
        view |= seen_from(stored.table, query["seat"])
    if wants_words(stored, query):
        view["words"] = board_words(call.database, stored, view, query["words"])
    return call.answer_unless_seen(msgspec.json.encode(view))


@routes("GET", "/tables/<id:table_id>/events", token="optional", query=EventsQuery, answers={200: Events})
def list_events(call: Call, table_id: str) -> Response:
    """Read a table's log, with its secrets masked for you."""
    with call.database.read() as session:
        stored = repository.load(session, table_id)
        page = views.events_view(session, stored, call.viewer, call.query["after"])
    if language := call.query.get("language"):
        add_sentences(page["events"], stored, language)
    return answer(page)


@routes("GET", "/tables/<id:table_id>/text", token="optional", query=LanguageQuery, answers={200: TableText})
def get_text(call: Call, table_id: str) -> Response:
    """Read the position in words, with a label for each of your legal moves.

    A label can be sent as a move. English labels stay the same from release to release.
    """
    with call.database.read() as session:
        stored = repository.load(session, table_id)
        view = views.table_view(stored, call.viewer, call.address_of_server, call.now)
        return answer(table_text(session, stored, view, call.query["language"]))


@routes("GET", "/tables/<id:table_id>/picture", token="unused", answers={200: "image/svg+xml"})
def get_picture(call: Call, table_id: str) -> Response:
    """Draw the public board, with the seats beside it."""
    with call.database.read() as session:
        stored = repository.load(session, table_id)
    drawn = picture(views.table_view(stored, None, call.address_of_server, call.now))
    return Response(drawn, headers={"Cache-Control": "no-store"}, content_type="image/svg+xml")


@routes(
    "GET", "/me/tables", query=MyTablesQuery, answers={200: MyTables, 304: None}, refuses=("too_many_polls",)
)
def list_my_tables(call: Call) -> Response:
    """List your tables, those that wait for you first.

    With `If-None-Match` and `wait`, the answer comes as soon as the list changes, or is 304.
    """
    with polling(call, MyTablesPoll, call.player.id) as listings:
        for listing in listings:
            if not call.has_seen(listing):
                break
    return call.answer_unless_seen(listing)
