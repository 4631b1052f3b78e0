"""The server's clock, in milliseconds since the Unix epoch.

It is the wall clock, except that it never goes back. When the wall clock is set back this one runs on,
ahead of it, until the wall clock leaps forward or the server is off for that long.
"""

import time
from typing import NamedTuple

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_NS = 1_000_000
_SAME_BOOT_NS = 5 * _NS


class Setting(NamedTuple):
    """What the two clocks would have shown when the machine's monotonic clock was at zero, in ns."""

    wall: int
    ours: int


class Clock:
    def __init__(self) -> None:
        self._origin = _wall_origin()

    def now(self) -> int:
        self._advance(_wall_origin())
        return (self._origin + time.monotonic_ns()) // _NS

    def not_before(self, moment: int) -> None:
        """Catches up with a time that another process has seen."""
        self._advance(moment * _NS - time.monotonic_ns())

    def setting(self) -> Setting:
        wall = _wall_origin()
        return Setting(wall, max(wall, self._origin))

    def adopt(self, other: Setting) -> None:
        """Takes over exactly how far another process is ahead, if it has the same wall clock as this."""
        if abs(other.wall - _wall_origin()) < _SAME_BOOT_NS:
            self._advance(other.ours)

    def _advance(self, origin: int) -> None:
        if origin > self._origin:
            self._origin = origin


def _wall_origin() -> int:
    # Read in this order, a pause between the two cannot look like a step forward.
    return time.time_ns() - time.monotonic_ns()


_clock = Clock()
now, not_before, setting, adopt = _clock.now, _clock.not_before, _clock.setting, _clock.adopt


def sleep_until(moment: int) -> None:
    while (left := moment - now()) > 0:
        time.sleep(left / SECOND)
