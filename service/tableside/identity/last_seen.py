"""Keeps track of when each phone last made a request or had a feed open, and about which table or room.

A request only notes the time in memory. The notes are saved together, long before the stored time could
make anybody look away.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from tableside.core import clock
from tableside.core.features import Point
from tableside.identity.rows import sightings
from tableside.identity.rows.people import Player
from tableside.identity.rows.sightings import Sighting
from tableside.store import Database, Session, Unavailable, topics

SAVE_EVERY = 45 * clock.SECOND
URGENT_AFTER = 2 * clock.MINUTE
"""A stored time as old as this could pass for away before the next save."""
ROWS_A_WRITE = 100
PAUSE_SECONDS = 0.05

ARRIVALS = Point[Callable[[Session, str, int], None]]()
"""Each is told of the table or room at which somebody has turned up after a while, and of the time.

It runs before the sighting is saved, so it may lock a room."""


class LastSeen:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._unsaved: dict[Sighting, int] = {}
        self._stored: dict[Sighting, int] = {}
        """What the store is known to hold, which spares most requests a look."""
        self._feeds: Counter[Sighting] = Counter()
        self._saved_at = clock.now()
        self._is_keeping = False

    def note(self, player: Player, place: str, now: int) -> None:
        if self._is_keeping and now - self._saved_at > URGENT_AFTER:
            self._save_all(pause=0)  # The machine has slept, or its clock has jumped, and the thread is late.
        sighting = Sighting(player.phone, place)
        with suppress(Unavailable):
            if now - (self._stored_at(sighting, now) if place else player.seen_at) > URGENT_AFTER:
                self._arrive(sighting, now)
        self._remember(sighting, now)

    def hold(self, player: Player, place: str) -> None:
        """The player counts as seen there until they are released."""
        with self._lock:
            self._feeds[Sighting(player.phone, place)] += 1

    def release(self, player: Player, place: str) -> None:
        sighting = Sighting(player.phone, place)
        with self._lock:
            self._feeds[sighting] -= 1
            if not self._feeds[sighting]:
                del self._feeds[sighting]
        self._remember(sighting, clock.now())

    def _stored_at(self, sighting: Sighting, now: int) -> int:
        if now - (at := self._stored.get(sighting, 0)) > URGENT_AFTER:
            with self._database.read() as session:
                at = sightings.at_place(session, sighting)
            with self._lock:
                self._stored[sighting] = at
        return at

    def _arrive(self, sighting: Sighting, now: int) -> None:
        with self._database.write() as session:
            if sighting.place:
                session.wake(topics.account(sighting.phone))
                for follow in session.features[ARRIVALS]:
                    follow(session, sighting.place, now)
            sightings.save(session, {sighting: now})
        with self._lock:
            self._stored[sighting] = now

    def _remember(self, sighting: Sighting, now: int) -> None:
        with self._lock:
            self._unsaved[sighting] = now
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
            self._stored = {each: at for each, at in self._stored.items() if now - at <= URGENT_AFTER}
        for first in range(0, len(seen), ROWS_A_WRITE):
            some = dict(seen[first : first + ROWS_A_WRITE])
            try:
                with self._database.write() as session:
                    sightings.save(session, some)
            except Unavailable:
                with self._lock:
                    self._unsaved = dict(seen[first:]) | self._unsaved
                return
            with self._lock:
                self._stored |= some
            time.sleep(pause)
