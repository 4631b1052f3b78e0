"""Long loops that leave room for others."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_WORK_SECONDS = 0.04
_REST_SECONDS = 0.005


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """For a run of writes. SQLite's lock goes to whoever asks next, so other processes need a gap."""
    rested_at = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested_at > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            rested_at = time.monotonic()


def cooperatively(items: Iterable[Item]) -> Iterator[Item]:
    """For a run of reads in the API. gevent serves other requests only while this one waits."""
    for number, item in enumerate(items):
        if number:
            time.sleep(0)
        yield item
