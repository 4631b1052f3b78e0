"""Lets a few at a time use the database, in the order in which they came."""

import threading
import time
from collections import deque

from tableside.store.database import Unavailable


class FairSemaphore:
    """It lets no newcomer push past those who wait, so nobody starves under load."""

    def __init__(self, places: int, patience_seconds: float) -> None:
        self._free = places
        self._patience = patience_seconds
        self._lock = threading.Lock()
        self._queue: deque[threading.Event] = deque()
        self._served_at = time.monotonic()

    def acquire(self) -> None:
        """Waits for as long as others are being served: a long queue is no outage."""
        with self._lock:
            if self._free:
                self._free -= 1
                return
            turn = threading.Event()
            self._queue.append(turn)
        while not turn.wait(self._patience):
            with self._lock:
                if not turn.is_set() and time.monotonic() - self._served_at >= self._patience:
                    self._queue.remove(turn)
                    raise Unavailable("no connection to the database is getting answers")

    def release(self, *, served: bool) -> None:
        with self._lock:
            if served:
                self._served_at = time.monotonic()
            if self._queue:
                self._queue.popleft().set()
            else:
                self._free += 1
