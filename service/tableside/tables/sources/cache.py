"""A table as it stands, which all the feeds that watch it in this process share."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from zlib import crc32

import msgspec

from tableside.core import Json, clock
from tableside.feeds.feed import Reader
from tableside.feeds.shared import Shared
from tableside.store import Database, topics
from tableside.store.pacing import cooperatively
from tableside.tables import repository, views
from tableside.tables.model.seen import masked
from tableside.tables.narration.text import add_sentences, board_log, board_words, wants_words
from tableside.tables.repository import Stored
from tableside.tables.sources import visitors
from tableside.tables.transactions import Change

EVENTS_AT_A_TIME = 250
"""A long log is masked in pieces, with other requests served in between."""


@dataclass(frozen=True, slots=True)
class Audience:
    """Who is at a table. A move leaves it as it is."""

    topics: frozenset[str]
    phones: tuple[str | None, ...]
    """By seat, the player on whose devices it is played."""
    insiders: frozenset[str]
    """Everybody else gets the spectators' view."""
    looks: int
    """A digest of the names and pictures, and of who is in the table's room."""

    @classmethod
    def of(cls, stored: Stored) -> "Audience":
        seated = [stored.people.get(seat.player or "") for seat in stored.table.seats]
        insiders = frozenset(id_ for person in stored.people.values() for id_ in (person.id, person.phone))
        watched = {topics.table(stored.id), *map(topics.account, insiders | stored.earlier_people.keys())}
        looks: list[object] = [p and (p.name, p.avatar, bool(p.owner_id)) for p in seated]
        looks += sorted(person.name for person in stored.earlier_people.values())
        if group := stored.group:
            watched |= {group.topic, *map(topics.account, group.host_phones)}
            insiders |= group.insiders
            looks += [sorted(group.insiders), sorted(group.hosts)]
        return cls(
            frozenset(watched),
            tuple(person.phone if person else None for person in seated),
            insiders,
            crc32(msgspec.json.encode(looks)),
        )


@dataclass(slots=True)
class TableState:
    """One state of a table."""

    stored: Stored
    audience: Audience
    latest: Sequence[Json] = ()
    """The last few events, if they are at hand."""
    at: int = 0
    away_at: int | None = None
    """When its host, or somebody whom it waits for, will next count as away, if that is yet to come."""
    place: str = ""
    for_spectators: tuple[object, bytes] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        self.at, stored = clock.now(), self.stored
        times = [at for at in (stored.host_away_at, *stored.awaited_from.values()) if at is not None]
        self.away_at = min((at for at in times if at > self.at), default=None)
        away_bits = sum((at <= self.at) << bit for bit, at in enumerate(times))
        self.place = f"{stored.table.version}.{self.audience.looks ^ away_bits:x}"

    @property
    def has_passed(self) -> bool:
        return self.away_at is not None and self.away_at <= clock.now()


class TableCache:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._id = table_id
        self._topic = topics.table(table_id)
        self._signal = database.topics.signal()
        self._lock = threading.Lock()
        self._state: TableState | None = None
        self._phones: tuple[str | None, ...] | None = None

    def close(self) -> None:
        self._database.topics.aim(self._signal, ())

    def now(self) -> TableState:
        """It reads the database only if something has happened that this process was not handed."""
        if not self._signal.woken and (state := self._state) and not state.has_passed:
            return state
        with self._lock:
            state, self._state = self._state, None
            if state and self._signal.woken:
                state = self._after(state, self._signal.clear())
            if state is None or state.has_passed:
                state = self._load()
            self._state = state
            if self._phones not in (None, state.audience.phones):
                self._database.topics.announce({visitors.topic(self._id): None})
            self._phones = state.audience.phones
            return state

    def catch_up(self) -> TableState:
        """For a new reader, who may have heard from another process before this one has."""
        if state := self._state:
            with self._database.read() as session:
                if repository.version(session, self._id) != state.stored.table.version:
                    self._database.topics.announce({self._topic: None})
        return self.now()

    def item(self, state: TableState, reader: Reader, after: int) -> bytes:
        if reader.viewer in state.audience.insiders:
            return self._build(state, reader.viewer, after, reader)
        asked = after, reader.address.url, reader.query.get("language"), reader.query.get("words")
        if (shared := state.for_spectators) and shared[0] == asked:
            return shared[1]
        if after + EVENTS_AT_A_TIME < state.stored.table.version:
            return self._build(state, None, after, reader)  # A latecomer must not hold up the others.
        with self._lock:
            if state.for_spectators is None or state.for_spectators[0] != asked:
                state.for_spectators = asked, self._build(state, None, after, reader)
            return state.for_spectators[1]

    def _after(self, state: TableState, woken: topics.Woken) -> TableState | None:
        change, before = woken.get(self._topic), state.stored
        if len(woken) > 1 or not isinstance(change, Change) or change.before.version != before.table.version:
            return None
        if change.moves_people:
            return None
        # The names stay those that were read here: the change's may be from before a rename.
        stored = replace(
            change.stored, people=before.people, earlier_people=before.earlier_people, group=before.group
        )
        return TableState(stored, state.audience, change.events)

    def _load(self) -> TableState:
        while True:
            self._signal.clear()
            with self._database.read() as session:
                stored = repository.load(session, self._id)
            audience = Audience.of(stored)
            if audience.topics == set(self._signal.topics):
                return TableState(stored, audience)
            # What changed before these were watched has to be looked for.
            self._database.topics.aim(self._signal, audience.topics)

    def _build(self, state: TableState, viewer: str | None, after: int, reader: Reader) -> bytes:
        stored, events = state.stored, self._events(state, viewer, after)
        table = views.table_view(stored, viewer, reader.address, state.at)
        if wants_words(stored, reader.query):
            table["words"] = board_words(self._database, stored, table, reader.query["words"])
            public = self._events(state, None, after) if viewer else events
            events = board_log(public, events, stored, reader.query["words"])
        if language := reader.query.get("language"):
            add_sentences(events, stored, language)
        return msgspec.json.encode({"type": "table", "table": table, "events": events})

    def _events(self, state: TableState, viewer: str | None, after: int) -> list[Json]:
        table = state.stored.table
        if state.latest and state.latest[0]["version"] == after + 1:
            events = masked(table, viewer, state.latest)
            if events[0]["at"] is not None:
                return events
        events = []
        for first in cooperatively(range(after, table.version, EVENTS_AT_A_TIME)):
            with self._database.read() as session:
                events += views.events_view(session, state.stored, viewer, first, EVENTS_AT_A_TIME)["events"]
        return events


class TableCaches(Shared[TableCache]):
    def __init__(self, database: Database) -> None:
        super().__init__(partial(TableCache, database))
