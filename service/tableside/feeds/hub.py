"""What the feeds of one API process share."""

from collections.abc import Sequence
from functools import partial

from tableside.feeds.last_seen import ArrivalFollower, LastSeen
from tableside.feeds.presence import Presence
from tableside.feeds.shared import Shared
from tableside.feeds.table_cache import TableCache
from tableside.store import Database


class Hub:
    def __init__(self, database: Database, arrival_followers: Sequence[ArrivalFollower] = ()) -> None:
        self.database = database
        self.tables = Shared(partial(TableCache, database))
        self.presence = Presence(database)
        self.last_seen = LastSeen(database, arrival_followers)
