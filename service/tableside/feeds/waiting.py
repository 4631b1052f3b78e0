"""Parks a request until there is something new to say."""

import time

from tableside.store import Database
from tableside.store.topics import Signal


class Wait:
    """How long a request may wait. It is over early if its client goes, or the server stops."""

    __slots__ = ("_signal", "_topics", "_until")

    def __init__(self, database: Database, seconds: float) -> None:
        self._topics = database.topics
        self._until = time.monotonic() + seconds
        self._signal: Signal | None = None

    @property
    def is_over(self) -> bool:
        return self._topics.closed or time.monotonic() >= self._until

    def end(self) -> None:
        self._until = 0
        if self._signal:
            self._signal.set()

    def on(self, signal: Signal, at_most: float = float("inf")) -> bool:
        """Waits for the signal. Returns False if the wait is over instead."""
        self._signal = signal
        if self.is_over:
            return False
        signal.wait(min(at_most, self._until - time.monotonic()))
        return not self.is_over
