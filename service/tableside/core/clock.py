"""The wall clock, in milliseconds since the Unix epoch."""

import time

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    return time.time_ns() // 1_000_000


def sleep_until(moment: int) -> None:
    while (left := moment - now()) > 0:
        time.sleep(left / SECOND)
