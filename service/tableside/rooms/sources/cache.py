"""A room as it stands, which all the feeds that watch it in this process share."""

import math
import threading
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from zlib import crc32

import msgspec

from tableside.core import clock
from tableside.feeds.shared import Shared
from tableside.network import Address
from tableside.rooms import views
from tableside.rooms.powers import Standpoint
from tableside.rooms.room import Room, load
from tableside.rooms.rows import rooms, series
from tableside.store import Database, topics
from tableside.tables.group import Group


class Item(NamedTuple):
    json: bytes
    digest: str


@dataclass(slots=True)
class RoomState:
    room: Room
    group: Group
    at: int
    topics: frozenset[str]
    round: list[str]
    last_round: list[str]
    """These two are the ids of tables."""
    items: dict[tuple[Standpoint, Address], Item] = field(default_factory=dict)

    @property
    def lasts_until(self) -> int | None:
        """When the view changes with time alone."""
        times = (self.group.hosts_away_at, *(each.away_at for each in self.room.listed.values()))
        return min((at for at in times if at > self.at), default=None)


class RoomCache:
    def __init__(self, database: Database, room_id: str) -> None:
        self._database = database
        self._id = room_id
        self._signal = database.topics.signal()
        self._lock = threading.Lock()
        self._state: RoomState | None = None

    def close(self) -> None:
        self._database.topics.aim(self._signal, ())

    def now(self) -> RoomState:
        with self._lock:
            state, self._state = self._state, None
            if state is None or self._signal.woken or (state.lasts_until or math.inf) <= clock.now():
                state = self._load()
            self._state = state
            return state

    def catch_up(self) -> RoomState:
        """For a new reader, who may have heard from another process before this one has."""
        if state := self._state:
            with self._database.read() as session:
                if rooms.find(session, self._id) != state.room.row:
                    self._database.topics.announce({rooms.topic(self._id): None})
        return self.now()

    def item(self, state: RoomState, standpoint: Standpoint, address: Address) -> Item:
        with self._lock:
            if (standpoint, address) not in state.items:
                with self._database.read() as session:
                    view = views.seen_from(session, state.room, standpoint, address, state.at)
                json = msgspec.json.encode({"type": "room", "room": view})
                state.items[standpoint, address] = Item(json, f"{crc32(json):08x}")
            return state.items[standpoint, address]

    def _load(self) -> RoomState:
        while True:
            self._signal.clear()
            with self._database.read() as session:
                room = load(session, self._id)
                number = room.series.round if room.series else 0
                first = max(1, number - 1)
                tables = series.rounds(session, room.series.id, first, number) if room.series else []
            group = room.group
            watched = frozenset({rooms.topic(self._id), *map(topics.account, group.host_phones)})
            if watched == set(self._signal.topics):
                latest, last = (
                    [each.table_id for each in tables if each.round == n] for n in (number, number - 1)
                )
                return RoomState(room, group, clock.now(), watched, latest, last)
            # What changed before these were watched has to be looked for.
            self._database.topics.aim(self._signal, watched)


class RoomCaches(Shared[RoomCache]):
    def __init__(self, database: Database) -> None:
        super().__init__(partial(RoomCache, database))
