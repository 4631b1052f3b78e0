"""Answers a request with a feed: plainly, as a stream, or as a long poll."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from flask import Response

from tableside.feeds import delivery
from tableside.feeds.feed import Feed, Source
from tableside.feeds.schemas import LONGEST_STREAM, LONGEST_WAIT
from tableside.web.call import EVENT_STREAM, JSON, Call, answer


def answer_with_feed(call: Call, kinds: Sequence[type[Source]], subject: str) -> Response:
    query, request = call.query, call.request
    cursor = request.environ.get("HTTP_LAST_EVENT_ID") or query.get("cursor")
    feed = Feed(call.runtime.feeds, kinds, subject, call.reader, cursor)
    if request.accept_mimetypes.best_match([JSON, EVENT_STREAM]) != EVENT_STREAM:
        with call.parked(min(query["wait"], LONGEST_WAIT)) as wait, feed:
            return answer(delivery.plainly(feed, wait))
    stream = delivery.as_events(feed, call.parked(min(query["wait"], LONGEST_STREAM)), query["ping"])
    next(stream)
    # The second header asks nginx not to hold the stream back.
    headers = [("Cache-Control", "no-store, no-transform"), ("X-Accel-Buffering", "no")]
    return Response(stream, 200, headers, content_type=EVENT_STREAM, direct_passthrough=True)


@contextmanager
def polling(call: Call, kind: type[Source], subject: str) -> Iterator[Iterator[bytes]]:
    with (
        call.parked(min(call.query["wait"], LONGEST_WAIT)) as wait,
        Feed(call.runtime.feeds, [kind], subject, call.reader, cursor=None) as feed,
    ):
        yield delivery.each_item(feed, wait)
