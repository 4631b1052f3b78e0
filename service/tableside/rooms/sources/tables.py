"""The tables of a room's round, on the room's feed."""

from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from tableside.core import Refusal
from tableside.feeds.feed import Source
from tableside.feeds.shared import Holding
from tableside.rooms.roster import MOST_MEMBERS
from tableside.rooms.rows import rooms
from tableside.rooms.sources.cache import RoomCaches
from tableside.tables.repository import Unreadable
from tableside.tables.sources.cache import TableCaches


class RoundSource(Source):
    """Its place holds, for each table, a digest of its id and its own place."""

    key = "t"
    places = rf"([0-9a-f]{{8}}-\d{{1,10}}-[0-9a-f]{{1,8}}\.?){{0,{2 * MOST_MEMBERS}}}"

    def open(self) -> None:
        self._room = self.hub[RoomCaches].take(self.subject)
        self._tables = Holding(self.hub[TableCaches])
        self._watched = frozenset({rooms.topic(self.subject)})

    def close(self) -> None:
        self._tables.hold(())
        self.hub[RoomCaches].release(self.subject)

    def topics(self) -> frozenset[str]:
        return self._watched

    def news(self) -> Iterator[bytes]:
        room, known = self._room.now(), set(self._tables.things)
        places = dict(part.split("-", 1) for part in (self.place or "").split(".") if part)
        # The next round may be dealt before the reader has heard how the last one ended.
        shown = [each for each in room.last_round if _digest(each) in places] + room.round
        told = {_digest(each): places[_digest(each)] for each in shown if _digest(each) in places}
        watched, changes_at = set(room.topics), []
        self._tables.hold(shown)
        for table_id, cache in self._tables.things.items():
            try:
                state = cache.now() if table_id in known else cache.catch_up()
            except (Refusal, Unreadable):
                continue  # It has been pruned, or is damaged. The others go on.
            watched |= state.audience.topics
            changes_at.append(state.away_at)
            before, place = told.get(_digest(table_id), "0"), state.place.replace(".", "-")
            if place != before:
                told[_digest(table_id)] = place
                self.place = ".".join(map("-".join, told.items()))
                with suppress(Unreadable):  # Its game could not put it into words.
                    yield cache.item(state, self.reader, after=int(before.partition("-")[0]))
        self._watched, self.look_again_at = frozenset(watched), min(filter(None, changes_at), default=None)


def _digest(table_id: str) -> str:
    return f"{crc32(table_id.encode()):08x}"
