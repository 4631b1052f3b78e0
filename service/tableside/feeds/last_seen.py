"""Keeps track of when each phone last made a request or had a feed open, which says whether a host is away.

A request only notes the time in memory. The notes are saved together, long before the stored time could
make anybody look away.
"""

import threading
import time
from collections import Counter
from contextlib import suppress

from tableside.core import clock
from tableside.store import Database, Unavailable, sightings, topics
from tableside.store.people import Player

SAVE_EVERY = 45 * clock.SECOND
URGENT_AFTER = 2 * clock.MINUTE
"""A stored time as old as this could pass for away before the next save."""
ROWS_A_WRITE = 100
PAUSE_SECONDS = 0.05


class LastSeen:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._unsaved: dict[str, int] = {}
        self._feeds: Counter[str] = Counter()
        self._saved_at = clock.now()
        self._is_keeping = False

    def note(self, player: Player, now: int) -> None:
        if self._is_keeping and now - self._saved_at > URGENT_AFTER:
            self._save_all(pause=0)  # The machine has slept, or its clock has jumped, and the thread is late.
        if now - player.seen_at > URGENT_AFTER:
            with suppress(Unavailable), self._database.write() as session:
                sightings.save(session, {player.phone: now})
                session.wake(topics.account(player.phone))
        self._remember(player.phone, now)

    def hold(self, player: Player) -> None:
        """The player counts as seen until they are released."""
        with self._lock:
            self._feeds[player.phone] += 1

    def release(self, player: Player) -> None:
        with self._lock:
            self._feeds[player.phone] -= 1
            if not self._feeds[player.phone]:
                del self._feeds[player.phone]
        self._remember(player.phone, clock.now())

    def _remember(self, phone: str, now: int) -> None:
        with self._lock:
            self._unsaved[phone] = now
            if self._is_keeping:
                return
            self._is_keeping, self._saved_at = True, now
        threading.Thread(target=self._keep, name="last seen", daemon=True).start()

    def _keep(self) -> None:
        while True:
            time.sleep(SAVE_EVERY / clock.SECOND)
            if self._database.topics.closed:
                return
            self._save_all(PAUSE_SECONDS)
            with self._lock:
                if not (self._unsaved or self._feeds):
                    self._is_keeping = False
                    return

    def _save_all(self, pause: float) -> None:
        with self._lock:
            now = self._saved_at = clock.now()
            seen, self._unsaved = list((self._unsaved | dict.fromkeys(self._feeds, now)).items()), {}
        for first in range(0, len(seen), ROWS_A_WRITE):
            try:
                with self._database.write() as session:
                    sightings.save(session, dict(seen[first : first + ROWS_A_WRITE]))
            except Unavailable:
                with self._lock:
                    self._unsaved = dict(seen[first:]) | self._unsaved
                return
            time.sleep(pause)
