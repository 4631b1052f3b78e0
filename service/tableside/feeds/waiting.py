"""Parks a request until there is something new to say."""

import time
from collections.abc import Callable

from tableside.core import Json
from tableside.store import Database, members, topics
from tableside.tables import overview, repository
from tableside.tables.repository import Stored

LIST_LOOK_SECONDS = 2.0
"""A table that a player joins elsewhere is not yet among those watched, so the list is also looked at."""


def for_version(database: Database, table_id: str, after: int, seconds: float) -> Stored | None:
    """The table once it has passed a version, or None if the time runs out first."""
    until = time.monotonic() + seconds
    with database.topics.watch(topics.table(table_id)) as signal:
        while True:
            with database.read() as session:
                if repository.version(session, table_id) > after:
                    return repository.load(session, table_id)
            if database.topics.closed or not signal.wait(until - time.monotonic()):
                return None
            signal.clear()


def for_my_tables(
    database: Database, player: str, cursor: str | None, seconds: float, is_known: Callable[[Json], bool]
) -> Json:
    """A player's list, as soon as it is news to them or the time runs out."""
    until = time.monotonic() + seconds
    versions, listing = None, {}
    while True:
        with database.read() as session:
            latest = members.open_tables(session, player)
            if latest != versions:
                versions, listing = latest, overview.my_tables(session, player, cursor)
        left = until - time.monotonic()
        if left <= 0 or database.topics.closed or not is_known(listing):
            return listing
        with database.topics.watch(*map(topics.table, latest)) as signal:
            with database.read() as session:
                unchanged = members.open_tables(session, player) == latest
            if unchanged:
                signal.wait(min(left, LIST_LOOK_SECONDS))
