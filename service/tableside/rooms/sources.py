"""Rooms on the feeds. A place holds a digest of each room as the reader last saw it."""

from abc import abstractmethod
from collections.abc import Iterator
from zlib import crc32

import msgspec

from tableside.core import clock
from tableside.feeds.feed import Source
from tableside.rooms import from_table, views
from tableside.rooms.room import Room, list_topic, load
from tableside.rooms.rows import rooms
from tableside.store import Session, topics
from tableside.tables.sources.table import AtTable


class _Rooms(Source):
    key = "r"
    places = rf"([0-9a-f]{{8}}\.?){{0,{views.ROOMS_LISTED}}}"
    _watched: frozenset[str] = frozenset()

    @abstractmethod
    def _own_topic(self) -> str:
        """It is woken when `_room_ids` may have changed."""

    @abstractmethod
    def _room_ids(self) -> list[str]: ...

    def _shows(self, room: Room) -> bool:
        return self.reader.viewer in room.group.insiders

    def topics(self) -> frozenset[str]:
        return self._watched | {self._own_topic()}

    def news(self) -> Iterator[bytes]:
        told, current, watched = set((self.place or "").split(".")) - {""}, set(), set()
        self.look_again_at = None
        for room_id in self._room_ids():
            with self.hub.database.read() as session:
                room = load(session, room_id)
                item = self._item(session, room)
            watched |= {rooms.topic(room_id), *map(topics.account, room.group.host_phones)} if item else set()
            watched.add(rooms.members_topic(room_id))
            if item:
                current.add(digest := f"{crc32(item):08x}")
                if digest not in told:
                    self.place = ".".join(sorted(current))
                    yield item
        self._watched, self.place = frozenset(watched), ".".join(sorted(current)) or None

    def _item(self, session: Session, room: Room) -> bytes | None:
        if not self._shows(room):
            return None
        now, away_at = clock.now(), room.group.hosts_away_at
        if now < away_at:
            self.look_again_at = min(away_at, self.look_again_at or away_at)
        view = views.room_view(session, room, self.reader.viewer, self.reader.address, now)
        return msgspec.json.encode({"type": "room", "room": view})


class RoomSource(_Rooms):
    def open(self) -> None:
        with self.hub.database.read() as session:
            self._shows(load(session, self.subject))

    def _own_topic(self) -> str:
        return rooms.topic(self.subject)

    def _room_ids(self) -> list[str]:
        return [self.subject]

    def _shows(self, room: Room) -> bool:
        room.require_reader(self.reader.viewer)
        return True


class MyRoomsSource(_Rooms):
    def _own_topic(self) -> str:
        return list_topic(self.subject)

    def _room_ids(self) -> list[str]:
        with self.hub.database.read() as session:
            return rooms.on_phone(session, self.subject, views.ROOMS_LISTED)


class TablesRoomSource(_Rooms, AtTable):
    """At a plain table it reads nothing, and no move wakes it."""

    def _own_topic(self) -> str:
        return from_table.topic(self.subject)

    def _room_ids(self) -> list[str]:
        group = self._table.now().stored.group
        return [group.id] if group and self.reader.viewer else []
