"""Routes that stay open for news."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from flask import Response

from tableside import wiring
from tableside.api.call import EVENT_STREAM, JSON, Call, answer
from tableside.api.operation import Routes
from tableside.api.schemas.feeds import LONGEST_STREAM, FeedQuery, News, TableFeedQuery
from tableside.api.schemas.tables import LONGEST_WAIT
from tableside.feeds import delivery
from tableside.feeds.feed import Feed, Source
from tableside.feeds.waiting import Wait

routes = Routes("Feeds")


@routes(
    "GET",
    "/tables/<id:table_id>/feed",
    token="optional",
    query=TableFeedQuery,
    answers={200: News},
    streams=True,
    refuses=("too_many_polls",),
)
def follow_table(call: Call, table_id: str) -> Response:
    """Follow a table, its events and who has it open.

    It begins with the table as it stands, and its events since `after`. The answer comes as soon as there is
    news. With `Accept: text/event-stream` it stays open until `wait` runs out, and each item is one event,
    with the cursor as its `id`.
    """
    return answer_with_feed(call, wiring.TABLE_FEED, table_id)


@routes("GET", "/me/feed", query=FeedQuery, answers={200: News}, streams=True, refuses=("too_many_polls",))
def follow_me(call: Call) -> Response:
    """Follow all your tables, and your guests'.

    It begins with each open table, and then has each change up to the one that closes it. It is asked and
    streamed as a table's feed is.
    """
    return answer_with_feed(call, wiring.PLAYER_FEED, call.player.id)


def answer_with_feed(call: Call, kinds: Sequence[type[Source]], subject: str) -> Response:
    query, request = call.query, call.request
    cursor = request.environ.get("HTTP_LAST_EVENT_ID") or query.get("cursor")
    feed = Feed(call.runtime.feeds, kinds, subject, call.reader, cursor)
    if request.accept_mimetypes.best_match([JSON, EVENT_STREAM]) != EVENT_STREAM:
        with call.parked(min(query["wait"], LONGEST_WAIT)) as wait, feed:
            return answer(delivery.plainly(feed, wait))
    stream = _stream(call.parked(min(query["wait"], LONGEST_STREAM)), feed, query["ping"])
    next(stream)
    # The second header asks nginx not to hold the stream back.
    headers = [("Cache-Control", "no-store, no-transform"), ("X-Accel-Buffering", "no")]
    return Response(stream, 200, headers, content_type=EVENT_STREAM, direct_passthrough=True)


def _stream(parking: AbstractContextManager[Wait], feed: Feed, ping_seconds: float) -> Iterator[bytes]:
    with parking as wait, feed:
        yield b""  # The route runs it this far, while a refusal can still be the answer.
        yield from delivery.as_events(feed, wait, ping_seconds)
