"""Each table's row, and its log of events."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Insert, Text, bindparam, func, null, select

from tableside.identity.rows import people
from tableside.identity.rows.schema import attendance, last_seen, players
from tableside.jobs import due
from tableside.store import cascade
from tableside.store.database import Session, insert_row
from tableside.tables.rows.schema import events, members, tables


class TableRow(NamedTuple):
    id: str
    game: str
    seed: str
    bot_seed: str
    code: str
    version: int
    snapshot: str | None
    room_id: str | None = None
    owner_id: str | None = None


class Found(NamedTuple):
    row: TableRow
    people: dict[str, people.Player]
    """The members come along, which spares each view a trip to the database."""
    seen_at: dict[str, int]
    """When each was last at this table or, failing that, when it was made."""


class Derived(NamedTuple):
    """The columns that follow from the log."""

    version: int
    snapshot: str
    moves: int
    to_act_bits: int
    winner_bits: int | None
    uncounted_bits: int
    wanted_by: int
    closed_at: int | None
    due_at: int | None
    due_queue: str | None
    due_since: int | None


_WIDTH = len(TableRow._fields)
_this_table = tables.c.id == bindparam("table_id")
_seen_at = func.coalesce(attendance.c.at, tables.c.created_at)
_FIND = (
    select(*(tables.c[name] for name in TableRow._fields), *people.COLUMNS, _seen_at)
    .select_from(tables)
    .outerjoin(members, members.c.table_id == tables.c.id)
    .outerjoin(players, players.c.id == members.c.player_id)
    .outerjoin(last_seen, people.SEEN)
    .outerjoin(attendance, (attendance.c.place_id == tables.c.id) & (attendance.c.player_id == people.PHONE))
    .where(_this_table)
)
_LOCK = _FIND.with_for_update(of=tables)
_VERSION = select(tables.c.version).where(_this_table)
_LOCK_ALONE = _VERSION.with_for_update()
_PLACE = select(func.coalesce(tables.c.room_id, tables.c.id)).where(_this_table)
_WITH_CODE = select(tables.c.id).where(tables.c.open_code == bindparam("code"))
_IDS_AFTER = select(tables.c.id).where(tables.c.id > bindparam("after")).order_by(tables.c.id).limit(1000)
_INSERT = insert_row(tables)
_UPDATE = tables.update().where(_this_table).values({name: bindparam(name) for name in Derived._fields})
_FREE_CODE = tables.update().where(_this_table).values(open_code=null())
_SET_ROOM = tables.update().where(_this_table).values(room_id=bindparam("room_id"))
_EVENTS = (
    select(events.c.event)
    .where(events.c.table_id == bindparam("table_id"))
    .where(events.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.version)
)
LAST_POSSIBLE_VERSION = 2**31 - 1


@cache
def _append(count: int) -> Insert:
    table_id = bindparam("table_id", type_=Text)
    rows = [
        {"table_id": table_id, "version": bindparam(f"version_{n}"), "event": bindparam(f"event_{n}")}
        for n in range(count)
    ]
    return events.insert().values(rows)


def find(session: Session, table_id: str, *, lock: bool = False) -> Found | None:
    rows = session.rows(_LOCK if lock else _FIND, table_id=table_id)
    if not rows:
        return None
    found = {row[_WIDTH]: people.Player(*row[_WIDTH:-1]) for row in rows if row[_WIDTH]}
    return Found(TableRow(*rows[0][:_WIDTH]), found, {row[_WIDTH]: row[-1] for row in rows})


def version(session: Session, table_id: str) -> int | None:
    found: int | None = session.value(_VERSION, table_id=table_id)
    return found


def place_of(session: Session, table_id: str) -> str | None:
    """Whoever is at one of a group's tables is with the group."""
    found: str | None = session.value(_PLACE, table_id=table_id)
    return found


def lock(session: Session, table_ids: Iterable[str]) -> None:
    """For a transaction that changes several tables: all are locked first, in the order of their ids."""
    for table_id in sorted(table_ids):
        session.rows(_LOCK_ALONE, table_id=table_id)


def id_with_code(session: Session, code: str) -> str | None:
    found: str | None = session.value(_WITH_CODE, code=code)
    return found


def all_ids(session: Session) -> Iterator[str]:
    last = ""
    while page := session.rows(_IDS_AFTER, after=last):
        for (last,) in page:
            yield last


def insert(session: Session, row: TableRow, derived: Derived, now: int) -> None:
    session.run(_INSERT, **{**row._asdict(), **derived._asdict()}, open_code=row.code, created_at=now)
    due.announce(session, derived.due_at)


def update(session: Session, table_id: str, derived: Derived) -> None:
    session.run(_UPDATE, table_id=table_id, **derived._asdict())
    due.announce(session, derived.due_at)


def free_code(session: Session, table_id: str) -> None:
    session.run(_FREE_CODE, table_id=table_id)


def remove(session: Session, table_id: str) -> None:
    """What it counted for stays."""
    cascade.delete(session, tables.c.id, table_id)


def set_room(session: Session, table_id: str, room_id: str) -> None:
    session.run(_SET_ROOM, table_id=table_id, room_id=room_id)


def append(session: Session, table_id: str, new_events: Sequence[dict[str, Any]]) -> None:
    """The key (table, version) makes a second event of the same number a Conflict."""
    params: dict[str, Any] = {}
    for n, event in enumerate(new_events):
        params |= {f"version_{n}": event["version"], f"event_{n}": msgspec.json.encode(event).decode()}
    session.run(_append(len(new_events)), table_id=table_id, **params)


def read(
    session: Session, table_id: str, first: int = 1, last: int = LAST_POSSIBLE_VERSION
) -> list[dict[str, Any]]:
    rows = session.rows(_EVENTS, table_id=table_id, first=first, last=last)
    return [msgspec.json.decode(event) for (event,) in rows]
