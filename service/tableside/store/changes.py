"""Wakes parked requests when a table that they watch has changed."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

log = logging.getLogger(__name__)
RECONNECT_SECONDS = 0.5


class Changes:
    """A wake-up only says "look again". The database stays the one source of truth."""

    def __init__(self, follow: Callable[[], None]) -> None:
        self._follow = follow
        self._lock = threading.Lock()
        self._watchers: dict[str, dict[threading.Event, int]] = {}
        self._following = False
        self.closed = False

    @contextmanager
    def watch(self, versions: Mapping[str, int]) -> Iterator[threading.Event]:
        """An event that is set when any of the tables passes its version. Read them after entering."""
        signal = threading.Event()
        with self._lock:
            for table_id, version in versions.items():
                self._watchers.setdefault(table_id, {})[signal] = version
            first, self._following = not self._following, True
        if first:
            threading.Thread(target=self._keep_following, name="changes", daemon=True).start()
        try:
            yield signal
        finally:
            with self._lock:
                for table_id in versions:
                    del self._watchers[table_id][signal]
                    if not self._watchers[table_id]:
                        del self._watchers[table_id]

    def announce(self, changes: Iterable[tuple[str, int]]) -> None:
        with self._lock:
            for table_id, version in changes:
                for signal, seen in self._watchers.get(table_id, {}).items():
                    if version > seen:
                        signal.set()

    def wake_all(self) -> None:
        with self._lock:
            for watchers in self._watchers.values():
                for signal in watchers:
                    signal.set()

    def close(self) -> None:
        self.closed = True
        self.wake_all()

    def _keep_following(self) -> None:
        reported = None
        while not self.closed:
            try:
                self._follow()
            except Exception as error:
                if str(error) != reported:
                    log.warning("Lost the feed of changes, and reconnecting: %s", error)
                reported = str(error)
                time.sleep(RECONNECT_SECONDS)
