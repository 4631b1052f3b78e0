"""Rooms on the feeds. A place holds a digest of each room as the reader last saw it."""

import time
from abc import abstractmethod
from collections.abc import Iterator

from tableside.core import clock
from tableside.feeds.feed import Source
from tableside.feeds.shared import Holding
from tableside.rooms import from_table, views
from tableside.rooms.powers import Standpoint
from tableside.rooms.room import closed, list_topic
from tableside.rooms.rows import rooms
from tableside.rooms.sources.cache import Item, RoomCaches, RoomState
from tableside.store.pacing import cooperatively
from tableside.tables.sources.cache import TableCaches

PACE = 100
"""A reader gets a room's first change at once, and those of the next so many milliseconds as one."""


class _Rooms(Source):
    key = "r"
    places = rf"([0-9a-f]{{8}}\.?){{0,{views.ROOMS_LISTED}}}"

    @abstractmethod
    def _own_topic(self) -> str:
        """It is woken when `_room_ids` may have changed."""

    @abstractmethod
    def _room_ids(self) -> list[str]: ...

    def _standpoint(self, state: RoomState) -> Standpoint | None:
        """None if the reader is not shown the room."""
        standpoint = Standpoint.of(state.group, self.reader.viewer)
        return standpoint if standpoint.is_insider else None

    def _require_reader(self) -> None:
        """May end the feed, whose other sources rely on that."""

    def open(self) -> None:
        self._held = Holding(self.hub[RoomCaches])
        self._rooms_topics: tuple[str, ...] = ()
        self._quiet_until = 0.0
        self._has_looked = False

    def close(self) -> None:
        self._held.hold(())

    def topics(self) -> tuple[str, ...]:
        return self._own_topic(), *self._rooms_topics

    def news(self) -> Iterator[bytes]:
        if (left := self._quiet_until - time.monotonic()) > 0:
            self._require_reader()
            self.look_again_at = clock.now() + round(left * clock.SECOND)
            return
        told, current = set((self.place or "").split(".")), set()
        for item in self._look():
            current.add(item.digest)
            if item.digest not in told:
                self.place = ".".join(sorted(current))
                self._quiet_until = time.monotonic() + PACE / clock.SECOND if self._has_looked else 0
                yield item.json
        self.place, self._has_looked = ".".join(sorted(current)) or None, True

    def _look(self) -> list[Item]:
        """The rooms as the reader is shown them. It also notes when to look again."""
        items, watched, changes_at, known = [], set[str](), [], set(self._held.things)
        self._held.hold(self._room_ids())
        for room_id, cache in cooperatively(self._held.things.items()):
            state = cache.now() if room_id in known else cache.catch_up()
            watched |= state.topics
            changes_at.append(state.lasts_until)
            if (standpoint := self._standpoint(state)) is not None:
                items.append(cache.item(state, standpoint, self.reader.address))
        self._rooms_topics, self.look_again_at = tuple(watched), min(filter(None, changes_at), default=None)
        return items


class RoomSource(_Rooms):
    def open(self) -> None:
        super().open()
        self._held.hold([self.subject])
        try:
            self._standpoint(self._held.things[self.subject].catch_up())
        except BaseException:
            self.close()
            raise

    def _require_reader(self) -> None:
        self._standpoint(self._held.things[self.subject].now())

    def _own_topic(self) -> str:
        return rooms.topic(self.subject)

    def _room_ids(self) -> list[str]:
        return [self.subject]

    def _standpoint(self, state: RoomState) -> Standpoint:
        standpoint = Standpoint.of(state.group, self.reader.viewer)
        if not (state.room.row.is_open or standpoint.is_insider):
            raise closed(standpoint)
        return standpoint


class MyRoomsSource(_Rooms):
    def _own_topic(self) -> str:
        return list_topic(self.subject)

    def _room_ids(self) -> list[str]:
        with self.hub.database.read() as session:
            return rooms.on_phone(session, self.subject, views.ROOMS_LISTED)

    def _look(self) -> list[Item]:
        with self.in_turn():
            return super()._look()


class TablesRoomSource(_Rooms):
    """At a plain table it reads nothing, and no move wakes it."""

    def open(self) -> None:
        super().open()
        self._table = self.hub[TableCaches].take(self.subject)

    def close(self) -> None:
        self.hub[TableCaches].release(self.subject)
        super().close()

    def _own_topic(self) -> str:
        return from_table.topic(self.subject)

    def _room_ids(self) -> list[str]:
        group = self._table.now().stored.group
        return [group.id] if group and self.reader.viewer else []
