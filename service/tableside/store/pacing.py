"""Lets other processes write during a long run of transactions. SQLite's lock goes to whoever asks next."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_WORK_SECONDS = 0.04
_REST_SECONDS = 0.005


def paced(items: Iterable[Item]) -> Iterator[Item]:
    rested_at = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested_at > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            rested_at = time.monotonic()
