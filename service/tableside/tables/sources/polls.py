"""The plain long polls. Each is a feed of one source, whose item is the whole answer."""

from collections.abc import Iterator

from tableside.core import Json, clock
from tableside.feeds.feed import Source
from tableside.store import topics
from tableside.tables import overview, views
from tableside.tables.sources.table import TableSource


class TablePoll(TableSource):
    """A table at any other version than `after`. A lower one means that the store has been restored."""

    def is_ahead(self) -> bool:
        return False

    def news(self) -> Iterator[Json]:
        stored, reader = self._table.now().stored, self.reader
        if stored.table.version != reader.query["after"]:
            yield views.table_view(stored, reader.viewer, reader.address, clock.now())


class MyTablesPoll(Source):
    """A page of a player's list, whenever it may have changed."""

    key = places = ""

    def topics(self) -> frozenset[str]:
        return frozenset({topics.player(self.subject)})

    def news(self) -> Iterator[Json]:
        with self.in_turn(), self.hub.database.read() as session:
            listing = overview.my_tables(session, self.subject, self.reader.query.get("cursor"))
        yield listing
