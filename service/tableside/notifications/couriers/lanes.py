"""Shares a worker's threads among the owners of endpoints, so that slow receivers hold up nobody else.

An endpoint is called by one thread at a time. Each owner can have a thread of their own, for an endpoint that
has not proved slow. All other calls share a few, and take turns at those.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Call = Callable[[], None]

MOST_THREADS = 60
"""Fewer than the pool has, so that it always takes new tasks and its heartbeat."""
SHARED_THREADS = 16
SLOW_SECONDS = 2
_SLOW_REMEMBERED = 10_000
_LONGEST_SHIFT_SECONDS = 300
"""A task that ran on for ever would be taken for a stuck one."""


class Place(NamedTuple):
    ahead: int
    behind: int


@dataclass(slots=True)
class _Line:
    owner: str
    calls: dict[str, Call] = field(default_factory=dict)


class Lanes:
    """What waits here is in memory only. If it is lost, the sweep hands it out again."""

    def __init__(self, timer: Callable[[], float] = time.monotonic) -> None:
        self._timer = timer
        self._lock = threading.Lock()
        self._lines: dict[str, _Line] = {}
        """By endpoint, in the order of their turns."""
        self._busy: dict[str, str | None] = {}
        """For each endpoint that is being called, whose thread that takes. None is a shared one."""
        self._slow: dict[str, None] = {}

    def add(self, owner: str, endpoint: str, name: str, call: Call) -> Place | None:
        """Returns its place in the endpoint's line, if it was waiting there already."""
        with self._lock:
            calls = self._lines.setdefault(endpoint, _Line(owner)).calls
            ahead = list(calls).index(name) if name in calls else None
            calls[name] = call
            return None if ahead is None else Place(ahead, len(calls) - ahead - 1)

    def remove(self, endpoint: str, name: str) -> None:
        with self._lock:
            if endpoint in self._lines:
                self._pop(endpoint, name)

    def work(self) -> None:
        """Makes calls for as long as one may be made. The rest are left to the threads that are at work."""
        until = self._timer() + _LONGEST_SHIFT_SECONDS
        while (began := self._timer()) < until and (turn := self._take()):
            endpoint, call = turn
            try:
                call()
            finally:
                self._finish(endpoint, is_slow=self._timer() - began >= SLOW_SECONDS)

    def _take(self) -> tuple[str, Call] | None:
        with self._lock:
            taken = list(self._busy.values())
            can_share = taken.count(None) < SHARED_THREADS
            for endpoint, line in self._lines.items() if len(taken) < MOST_THREADS else ():
                has_own = endpoint not in self._slow and line.owner not in taken
                if endpoint not in self._busy and (has_own or can_share):
                    self._busy[endpoint] = line.owner if has_own else None
                    name, call = next(iter(line.calls.items()))
                    self._pop(endpoint, name)
                    return endpoint, call
            return None

    def _pop(self, endpoint: str, name: str) -> None:
        calls = self._lines[endpoint].calls
        calls.pop(name, None)
        if not calls:
            del self._lines[endpoint]

    def _finish(self, endpoint: str, *, is_slow: bool) -> None:
        with self._lock:
            del self._busy[endpoint]
            if endpoint in self._lines:
                self._lines[endpoint] = self._lines.pop(endpoint)
            self._slow.pop(endpoint, None)
            if is_slow:
                self._slow[endpoint] = None
            if len(self._slow) > _SLOW_REMEMBERED:
                del self._slow[next(iter(self._slow))]
