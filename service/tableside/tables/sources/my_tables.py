"""A player's tables and their guests', on the player's feed.

A cursor has no room to list hundreds of tables. So they are sorted into buckets, and it holds a digest of
each. A reader who comes back is sent the buckets whose digests differ, which may repeat a table or two.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from zlib import crc32

from tableside.core import Json, Refusal, clock
from tableside.feeds.feed import Source
from tableside.store import topics
from tableside.store.transaction import Transaction
from tableside.tables import repository, views
from tableside.tables.rows import listings
from tableside.tables.rows.listings import Entry
from tableside.tables.transactions import Change

log = logging.getLogger(__name__)
BUCKETS = 64
OVERLAP = clock.MINUTE
"""Endings are looked for from this long before the last look, as a commit may come after its own time."""


class MyTablesSource(Source):
    """Its place is a time from which tables' endings count, and then each bucket's number and digest."""

    key = "m"
    places = r"\d{1,15}(\.[0-3][0-9a-f]{9}){0,64}"

    def open(self) -> None:
        self._since = int(self.place.partition(".")[0]) if self.place else clock.now() - OVERLAP
        self._told: dict[str, str] | None = None
        """Each table's stamp, as the reader last heard of it."""
        self._digests: defaultdict[int, int] = defaultdict(int)

    def topics(self) -> frozenset[str]:
        return frozenset({topics.player(self.subject)})

    def news(self) -> Iterator[Json]:
        looked_at = clock.now()
        with self.in_turn(), self.hub.database.read() as session:
            listed = listings.of_player(session, self.subject, self._since)
        stamps = {table_id: entry.stamp for table_id, entry in listed.items()}
        if self._told is None:
            self._told = {}
            for table_id in self._known_of(listed):
                self._note(table_id, stamps[table_id])
        # A table can end and yet not be listed among the lately closed, if the clock has gone back since.
        gone = [table_id for table_id in self._told if table_id not in stamps]
        changed = [table_id for table_id, stamp in stamps.items() if stamp != self._told.get(table_id)]
        for table_id in changed + gone:
            item = self._item(table_id)
            self._note(table_id, stamps.get(table_id))
            self._mark_place()
            if item:
                yield item
        self._since = max(self._since, looked_at - OVERLAP)
        for table_id, entry in listed.items():
            if entry.ended_at is not None and entry.ended_at < self._since:
                self._note(table_id, None)
        self._mark_place()

    def _known_of(self, listed: dict[str, Entry]) -> list[str]:
        if self.place is None:
            return [table_id for table_id, entry in listed.items() if entry.ended_at is not None]
        theirs = {int(part[:2], 16): int(part[2:], 16) for part in self.place.split(".")[1:]}
        ours: defaultdict[int, int] = defaultdict(int)
        for table_id, entry in listed.items():
            ours[_bucket(table_id)] ^= _digest(table_id, entry.stamp)
        return [table_id for table_id in listed if theirs.get(_bucket(table_id)) == ours[_bucket(table_id)]]

    def _note(self, table_id: str, stamp: str | None) -> None:
        assert self._told is not None
        for each in filter(None, (self._told.pop(table_id, None), stamp)):
            self._digests[_bucket(table_id)] ^= _digest(table_id, each)
        if stamp:
            self._told[table_id] = stamp

    def _mark_place(self) -> None:
        buckets = (f".{bucket:02x}{digest:08x}" for bucket, digest in self._digests.items() if digest)
        self.place = f"{self._since}{''.join(buckets)}"

    def _item(self, table_id: str) -> Json | None:
        try:
            with suppress(Refusal), self.hub.database.read() as session, repository.confined(table_id):
                stored = repository.load(session, table_id)
                if any(self.subject in (person.id, person.phone) for person in stored.people.values()):
                    table = views.table_view(stored, self.subject, self.reader.address, clock.now())
                    return {"type": "table", "table": table}
        except repository.Unreadable:
            log.exception("A table is left out of a feed", extra={"fields": {"table": table_id}})
            return None
        return {"type": "removed", "table_id": table_id}


def record_removals(tx: Transaction, change: Change) -> None:
    """A follower. Nothing else would tell a reader who comes back that a table is no longer theirs."""
    if change.moves_people:
        gone = change.before.members.keys() - change.after.members.keys()
        phones = {person.phone for player in gone if (person := change.stored.people.get(player))}
        if phones:
            listings.add_removals(tx.session, change.stored.id, gone | phones, tx.now)


def _bucket(table_id: str) -> int:
    return crc32(table_id.encode()) % BUCKETS


def _digest(table_id: str, stamp: str) -> int:
    return int.from_bytes(blake2b(f"{table_id} {stamp}".encode(), digest_size=4).digest())
