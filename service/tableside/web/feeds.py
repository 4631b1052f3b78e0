"""Answers a request with a feed: plainly, as a stream, or as a long poll."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from flask import Response

from tableside.feeds import delivery
from tableside.feeds.feed import Feed, Source
from tableside.feeds.schemas import LONGEST_STREAM, LONGEST_WAIT
from tableside.feeds.waiting import Wait
from tableside.web.call import EVENT_STREAM, JSON, Call, answer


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
        yield b""  # The route runs to here before it answers, so a refusal can still set the status.
        yield from delivery.as_events(feed, wait, ping_seconds)


@contextmanager
def polling(call: Call, kind: type[Source], subject: str) -> Iterator[Iterator[bytes]]:
    with (
        call.parked(min(call.query["wait"], LONGEST_WAIT)) as wait,
        Feed(call.runtime.feeds, [kind], subject, call.reader, cursor=None) as feed,
    ):
        yield delivery.each_item(feed, wait)
