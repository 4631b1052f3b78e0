"""A table and its events, on the table's feed."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.core.features import Point
from tableside.feeds.feed import Source
from tableside.tables.sources.cache import TableCaches

TABLE_FEED = Point[type[Source]]()


class AtTable(Source):
    """A source on a table's feed that needs the table as it stands."""

    def open(self) -> None:
        self._table = self.hub[TableCaches].take(self.subject)

    def close(self) -> None:
        self.hub[TableCaches].release(self.subject)


class TableSource(AtTable):
    """Its place is a version, and a digest of what can change within one."""

    key = "t"
    places = r"\d{1,10}\.[0-9a-f]{1,8}"

    def open(self) -> None:
        super().open()
        try:
            self._topics = self._table.catch_up().audience.topics
        except BaseException:
            self.close()
            raise

    def is_ahead(self) -> bool:
        return self._after > self._table.now().stored.table.version

    @property
    def _after(self) -> int:
        return int(self.place.partition(".")[0] if self.place else max(self.reader.query["after"], 0))

    def topics(self) -> frozenset[str]:
        return self._topics

    def news(self) -> Iterator[Json | bytes]:
        state, reader = self._table.now(), self.reader
        self._topics, self.look_again_at = state.audience.topics, state.away_at
        if state.place != self.place:
            after, self.place = self._after, state.place
            yield self._table.item(state, reader, after)
