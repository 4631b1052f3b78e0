"""The ways to read a feed: item by item, as one plain answer, or as a stream of server-sent events."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager

import msgspec

from tableside.core import Json, Refusal
from tableside.feeds.feed import Feed
from tableside.feeds.waiting import Wait
from tableside.store import Unavailable

PING = b": ping\n\n"


def each_item(feed: Feed, wait: Wait) -> Iterator[bytes]:
    yield from feed.news()
    while feed.sleep(wait):
        yield from feed.news()


def plainly(feed: Feed, wait: Wait) -> Json:
    while not (items := list(feed.news())) and feed.sleep(wait):
        pass
    return {"items": list(map(msgspec.Raw, items)), "cursor": feed.cursor}


def as_events(feed: Feed, parking: AbstractContextManager[Wait], ping_seconds: float) -> Iterator[bytes]:
    """The next item is made only when the last has been taken, so a slow reader costs no memory."""
    ping_at = 0.0
    with parking as wait, feed:
        yield b""  # The route runs to here before it answers, so a refusal can still set the status.
        try:
            while True:
                if time.monotonic() >= ping_at:
                    ping_at = time.monotonic() + ping_seconds
                    yield PING
                yield from (b"id: %b\ndata: %b\n\n" % (feed.cursor.encode(), item) for item in feed.news())
                if not feed.sleep(wait, at_most=ping_at - time.monotonic()):
                    return
        except (Refusal, Unavailable):
            return  # The status has been sent. The reader's next request is told what is wrong.
