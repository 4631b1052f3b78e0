"""Runs the jobs of one key one at a time. So a slow receiver takes one thread, and holds up no other."""

import threading
from collections.abc import Callable

Job = Callable[[], None]


class KeyedExecutor:
    """What waits here is in memory only. If it is lost, the sweep hands it out again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, dict[str, Job]] = {}

    def run(self, key: str, name: str, job: Job) -> None:
        """Runs the key's jobs until none is left, or leaves this one to the thread that is already at it."""
        with self._lock:
            taken = key in self._waiting
            self._waiting.setdefault(key, {})[name] = job
        if taken:
            return
        try:
            while next_job := self._next(key):
                next_job()
        except BaseException:
            with self._lock:
                del self._waiting[key]
            raise

    def _next(self, key: str) -> Job | None:
        with self._lock:
            if jobs := self._waiting[key]:
                return jobs.pop(next(iter(jobs)))
            del self._waiting[key]
            return None
