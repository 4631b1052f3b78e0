"""A table as it stands, which all the feeds that watch it in this process share."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from zlib import crc32

import msgspec

from tableside.core import Json, clock
from tableside.feeds import presence
from tableside.network import Address
from tableside.store import Database, rooms, topics
from tableside.tables import repository, views
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.transactions import Change

EVENTS_AT_A_TIME = 250
"""A long log is masked in pieces, with other requests served in between."""


@dataclass(frozen=True, slots=True)
class Company:
    """Who is at a table. A move leaves it as it is."""

    topics: frozenset[str]
    phones: tuple[str | None, ...]
    """By seat, the player on whose devices it is played."""
    insiders: frozenset[str]
    """Everybody else gets the spectators' view."""
    looks: int
    """A digest of the names and pictures, and of who is in the table's room."""

    @classmethod
    def of(cls, stored: Stored) -> "Company":
        seated = [stored.people.get(seat.player or "") for seat in stored.table.seats]
        insiders = frozenset(id_ for person in stored.people.values() for id_ in (person.id, person.phone))
        watched = {topics.table(stored.id), *map(topics.account, insiders)}
        looks: list[object] = [p and (p.name, p.avatar, bool(p.owner_id)) for p in seated]
        if origin := stored.origin:
            watched |= {rooms.members_topic(origin.room_id), *map(topics.account, origin.host_phones)}
            insiders |= origin.insiders
            looks += [sorted(origin.insiders), sorted(origin.hosts)]
        return cls(
            frozenset(watched),
            tuple(person.phone if person else None for person in seated),
            insiders,
            crc32(msgspec.json.encode(looks)),
        )


@dataclass(slots=True)
class Moment:
    """One state of a table."""

    stored: Stored
    company: Company
    latest: Sequence[Json] = ()
    """The last few events, if they are at hand."""
    at: int = 0
    away_at: int | None = None
    """When its host will count as away, if that is yet to come."""
    place: str = ""
    mover: str | None = None
    """The player whose move brought it about, if that was made in this process."""
    for_mover: tuple[str, msgspec.Raw] | None = field(default=None, repr=False)
    for_spectators: tuple[tuple[int, str], bytes] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        self.at, away_at = clock.now(), self.stored.host_away_at
        is_away = away_at is not None and away_at <= self.at
        self.away_at = None if is_away else away_at
        self.place = f"{self.stored.table.version}.{self.company.looks ^ is_away:x}"

    @property
    def has_passed(self) -> bool:
        return self.away_at is not None and self.away_at <= clock.now()


class WatchedTable:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._id = table_id
        self._topic = topics.table(table_id)
        self._signal = database.topics.signal()
        self._lock = threading.Lock()
        self._moment: Moment | None = None
        self._phones: tuple[str | None, ...] | None = None

    def close(self) -> None:
        self._database.topics.aim(self._signal, ())

    def now(self) -> Moment:
        """It reads the database only if something has happened that this process was not handed."""
        if not self._signal.woken and (moment := self._moment) and not moment.has_passed:
            return moment
        with self._lock:
            moment, self._moment = self._moment, None
            if moment and self._signal.woken:
                moment = self._after(moment, self._signal.clear())
            if moment is None or moment.has_passed:
                moment = self._load()
            self._moment = moment
            if self._phones not in (None, moment.company.phones):
                self._database.topics.announce({presence.topic(self._id): None})
            self._phones = moment.company.phones
            return moment

    def catch_up(self) -> Moment:
        """For a new reader, who may have heard from another process before this one has."""
        if moment := self._moment:
            with self._database.read() as session:
                if repository.version(session, self._id) > moment.stored.table.version:
                    self._database.topics.announce({self._topic: None})
        return self.now()

    def item(self, moment: Moment, viewer: str | None, after: int, address: Address) -> bytes:
        if viewer in moment.company.insiders:
            return self._build(moment, viewer, after, address)
        if (shared := moment.for_spectators) and shared[0] == (after, address.url):
            return shared[1]
        if after + EVENTS_AT_A_TIME < moment.stored.table.version:
            return self._build(moment, None, after, address)  # A latecomer must not hold up the others.
        with self._lock:
            if moment.for_spectators is None or moment.for_spectators[0] != (after, address.url):
                moment.for_spectators = (after, address.url), self._build(moment, None, after, address)
            return moment.for_spectators[1]

    def sent_to(self, mover: str | None, table: AnyTable, address: Address) -> msgspec.Raw | None:
        """The view that a mover's own feed has just been sent, which does for the move's answer too."""
        moment = self._moment
        if moment and moment.stored.table is table and moment.mover == mover and moment.for_mover:
            (url, view), moment.for_mover = moment.for_mover, None
            return view if url == address.url else None
        return None

    def _after(self, moment: Moment, woken: topics.Woken) -> Moment | None:
        change, before = woken.get(self._topic), moment.stored
        if len(woken) > 1 or not isinstance(change, Change) or change.before.version != before.table.version:
            return None
        if change.moves_people:
            return None
        # The names stay those that were read here: the change's may be from before a rename.
        stored = replace(change.stored, people=before.people, origin=before.origin)
        first = change.events[0]
        mover = change.after.seats[first["seat"]].player if first.get("by") == "player" else None
        return Moment(stored, moment.company, change.events, mover=mover)

    def _load(self) -> Moment:
        while True:
            self._signal.clear()
            with self._database.read() as session:
                stored = repository.load(session, self._id)
            company = Company.of(stored)
            if company.topics == set(self._signal.topics):
                return Moment(stored, company)
            # What changed before these were watched has to be looked for.
            self._database.topics.aim(self._signal, company.topics)

    def _build(self, moment: Moment, viewer: str | None, after: int, address: Address) -> bytes:
        events = self._events(moment, viewer, after)
        table = msgspec.Raw(msgspec.json.encode(views.table_view(moment.stored, viewer, address, moment.at)))
        if viewer and viewer == moment.mover:
            moment.for_mover = address.url, table
        return msgspec.json.encode({"type": "table", "table": table, "events": events})

    def _events(self, moment: Moment, viewer: str | None, after: int) -> list[Json]:
        table = moment.stored.table
        if moment.latest and moment.latest[0]["version"] == after + 1:
            events = views.masked(table, viewer, moment.latest)
            if events[0]["at"] is not None:
                return events
        events = []
        for first in range(after, table.version, EVENTS_AT_A_TIME):
            if events:
                time.sleep(0)
            with self._database.read() as session:
                events += views.events_view(session, moment.stored, viewer, first, EVENTS_AT_A_TIME)["events"]
        return events
