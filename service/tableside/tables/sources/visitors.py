"""Who has which table open, across API processes.

A process writes a row when somebody arrives, and deletes it when they have left. Its rows count for as long
as its lease does, which it renews with one write for all of them. So a killed API's visitors soon go.
"""

import logging
import threading
import time
from collections import Counter
from collections.abc import Collection
from functools import partial

from tableside.core import clock
from tableside.feeds.shared import Shared
from tableside.store import Database, Unavailable
from tableside.tables.rows import visits

log = logging.getLogger(__name__)
LINGER_SECONDS = 4.0
"""Somebody still counts for this long after their feed ends, so that opening the next makes no blink."""
SAVE_SECONDS = 0.25
RENEW_SECONDS = 5.0
LEASE = 15 * clock.SECOND
ROWS_A_WRITE = 200

Visit = tuple[str, str]
"""A table and a visitor."""


def topic(table_id: str) -> str:
    return f"presence:{table_id}"


class Elsewhere:
    """A table's visitors on other processes."""

    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._table_id = table_id
        self._lock = threading.Lock()
        self._visitors: frozenset[str] | None = None
        self._signal = database.topics.signal()
        database.topics.aim(self._signal, [topic(table_id)])

    def close(self) -> None:
        self._database.topics.aim(self._signal, ())

    def now(self) -> frozenset[str]:
        with self._lock:
            if self._visitors is None or self._signal.woken:
                self._signal.clear()
                self._visitors, process_id = None, self._database.topics.process_id
                with self._database.read() as session:
                    self._visitors = visits.elsewhere(session, self._table_id, process_id, clock.now())
            return self._visitors


class Presence:
    """Feeds here know of an arrival at once. A thread tells the other processes, so no request waits."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.elsewhere = Shared(partial(Elsewhere, database))
        self._lock = threading.Lock()
        self._feeds: dict[str, Counter[str]] = {}
        """By table and visitor. It is 0 for one who lingers."""
        self._leaving: dict[Visit, float] = {}
        self._unsaved: set[Visit] = set()
        self._is_keeping = False

    def here(self, table_id: str) -> Collection[str]:
        return tuple(self._feeds.get(table_id, ()))

    def keep(self) -> None:
        """Starts the thread, which runs for as long as any table's feed is open here."""
        with self._lock:
            was_keeping, self._is_keeping = self._is_keeping, True
        if not was_keeping:
            threading.Thread(target=self._keep, name="presence", daemon=True).start()

    def arrive(self, table_id: str, visitor: str) -> None:
        with self._lock:
            feeds = self._feeds.setdefault(table_id, Counter())
            is_new = visitor not in feeds
            feeds[visitor] += 1
            self._leaving.pop((table_id, visitor), None)
            if is_new:
                self._unsaved.add((table_id, visitor))
        if is_new:
            self._database.topics.announce({topic(table_id): None})

    def leave(self, table_id: str, visitor: str) -> None:
        with self._lock:
            self._feeds[table_id][visitor] -= 1
            if not self._feeds[table_id][visitor]:
                self._leaving[table_id, visitor] = time.monotonic() + LINGER_SECONDS

    def _keep(self) -> None:
        renew_at = 0.0
        while not self._database.topics.closed:
            self._see_off()
            try:
                if time.monotonic() >= renew_at:
                    self._renew()
                    renew_at = time.monotonic() + RENEW_SECONDS
                while self._unsaved:
                    self._save()
            except Unavailable:
                pass  # What is unsaved stays so, and the next round tries again.
            except Exception:
                log.exception("Presence could not be saved")
            with self._lock:
                if not (self._feeds or self._unsaved or self.elsewhere):
                    self._is_keeping = False
                    return
            time.sleep(SAVE_SECONDS)

    def _see_off(self) -> None:
        now = time.monotonic()
        with self._lock:
            gone = [visit for visit, at in self._leaving.items() if at <= now]
            for table_id, visitor in gone:
                del self._leaving[table_id, visitor], self._feeds[table_id][visitor]
                if not self._feeds[table_id]:
                    del self._feeds[table_id]
            self._unsaved.update(gone)
        self._database.topics.announce({topic(table_id): None for table_id, _ in gone})

    def _renew(self) -> None:
        now = clock.now()
        with self._database.write() as session:
            had_lapsed = not visits.renew_lease(session, self._database.topics.process_id, now, now + LEASE)
            session.wake(*map(topic, visits.drop_lapsed(session, now)))
        if had_lapsed:
            with self._lock:
                self._unsaved.update(
                    (table, visitor) for table, here in self._feeds.items() for visitor in here
                )

    def _save(self) -> None:
        with self._lock:
            some = [self._unsaved.pop() for _ in range(min(ROWS_A_WRITE, len(self._unsaved)))]
            here = [(table, visitor) for table, visitor in some if visitor in self._feeds.get(table, ())]
        try:
            with self._database.write() as session:
                visits.replace(session, self._database.topics.process_id, some, here)
                session.wake(*(topic(table_id) for table_id, _ in some))
        except Unavailable:
            with self._lock:
                self._unsaved.update(some)
            raise
