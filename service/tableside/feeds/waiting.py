"""Parks a request until there is something new to say."""

import time
from collections.abc import Callable

from tableside.core import Json
from tableside.store import Database, topics
from tableside.store.topics import Signal
from tableside.tables import overview, repository
from tableside.tables.repository import Stored
from tableside.tables.transactions import Change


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


def for_version(database: Database, table_id: str, after: int, wait: Wait) -> Stored | None:
    """The table once it has passed a version, or None if the time runs out first."""
    topic = topics.table(table_id)
    with database.topics.watch(topic) as signal:
        while True:
            change = signal.clear().get(topic)
            if isinstance(change, Change) and change.after.version > after:
                return change.stored
            with database.read() as session:
                if repository.version(session, table_id) > after:
                    return repository.load(session, table_id)
            if not wait.on(signal):
                return None


def for_my_tables(
    database: Database, player: str, cursor: str | None, wait: Wait, is_known: Callable[[Json], bool]
) -> Json:
    """A player's list, as soon as it is news to them or the time runs out."""
    with database.topics.watch(topics.player(player)) as signal:
        while True:
            signal.clear()
            with database.read() as session:
                listing = overview.my_tables(session, player, cursor)
            if not is_known(listing) or not wait.on(signal):
                return listing
