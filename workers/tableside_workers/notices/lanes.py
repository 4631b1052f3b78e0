"""Gives each receiver one thread at most, so that a slow one holds up nobody else's notices."""

import threading
from collections.abc import Callable

Job = Callable[[], None]


class Lanes:
    """What waits here is in memory only. If it is lost, the sweep hands it out again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, dict[str, Job]] = {}

    def run(self, lane: str, name: str, job: Job) -> None:
        """Works through the lane, or leaves the job to the thread that is already at it."""
        with self._lock:
            taken = lane in self._waiting
            self._waiting.setdefault(lane, {})[name] = job
        if taken:
            return
        try:
            while next_job := self._next(lane):
                next_job()
        except BaseException:
            with self._lock:
                del self._waiting[lane]
            raise

    def _next(self, lane: str) -> Job | None:
        with self._lock:
            if jobs := self._waiting[lane]:
                return jobs.pop(next(iter(jobs)))
            del self._waiting[lane]
            return None
