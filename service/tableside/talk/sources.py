"""Messages and nudges on the feeds."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.feeds.cursors import digest
from tableside.feeds.feed import Source
from tableside.store import topics
from tableside.tables.sources.table import AtTable
from tableside.talk import messages as talk
from tableside.talk import nudges


class MessagesSource(AtTable):
    """Without a cursor it begins with what has been said so far."""

    key = "c"
    places = r"\d{1,15}"

    def topics(self) -> frozenset[str]:
        return frozenset({talk.topic(self.subject)})

    def news(self) -> Iterator[Json]:
        self.place = self.place or "0"
        while True:
            stored = self._table.now().stored
            with self.hub.database.read() as session:
                page = talk.page(session, stored, self.reader.viewer, int(self.place))
            for message in page:
                # The reader may have lost their seat while they were slow to take the last one.
                if message["text"] is None or talk.may_read_text(
                    self._table.now().stored, self.reader.viewer
                ):
                    self.place = message["id"]
                    yield {"type": "message", "message": message}
            if len(page) < talk.MESSAGES_A_PAGE:
                return


class NudgesSource(Source):
    """The reader's nudges. It watches a table only while one stands there, so no other move wakes it."""

    key = "n"
    places = "[0-9a-f]{0,8}"
    _tables: tuple[str, ...] = ()

    def _table_id(self) -> str | None:
        return None

    def topics(self) -> tuple[str, ...]:
        viewer = self.reader.viewer
        return (*self._tables, nudges.topic(viewer)) if viewer else ()

    def news(self) -> Iterator[Json]:
        if not self.reader.viewer:
            return
        with self.hub.database.read() as session:
            standing = nudges.standing(session, self.reader.viewer, self._table_id())
        self._tables = tuple(topics.table(each["table_id"]) for each in standing)
        if (place := digest(standing)) != (self.place or ""):
            self.place = place
            yield {"type": "nudges", "nudges": standing}


class TablesNudgesSource(NudgesSource):
    def _table_id(self) -> str | None:
        return self.subject
