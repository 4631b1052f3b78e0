"""Work that is due. Taking it only puts it off for a while, so work that gets lost comes due again."""

import time
from typing import NamedTuple

from sqlalchemy import Delete, Table, Update, bindparam, func, select, tuple_

from tableside.store.database import Database, Row, Session
from tableside.store.schema.analysis import hints
from tableside.store.schema.counters import counters
from tableside.store.schema.notifications import deliveries
from tableside.store.schema.players import receipts, tickets
from tableside.store.schema.tables import tables

BATCH = 100
EXPIRED_BATCH = 5000
LONGEST_PUT_OFF = 30_000
_BREATH_SECONDS = 0.005


class Earliest(NamedTuple):
    table: int | None
    hint: int | None
    delivery: int | None


def _take(table: Table, *returned: str) -> Update:
    key = table.primary_key.columns
    due = select(*key).where(table.c.due_at <= bindparam("by")).order_by(table.c.due_at).limit(BATCH)
    return (
        table.update()
        .where(tuple_(*key).in_(due.with_for_update(skip_locked=True).correlate(None)))
        .values(due_at=bindparam("again_at"))
        .returning(*(table.c[name] for name in returned))
    )


def _forget(table: Table) -> Delete:
    key = table.primary_key.columns
    expired = select(*key).where(table.c.expires_at < bindparam("now")).limit(EXPIRED_BATCH)
    return table.delete().where(tuple_(*key).in_(expired.with_for_update(skip_locked=True).correlate(None)))


_EARLIEST = select(
    *(select(func.min(table.c.due_at)).scalar_subquery() for table in (tables, hints, deliveries))
)
_OLDEST = select(func.min(tables.c.due_since)).where(tables.c.due_at <= bindparam("horizon"))
_TAKE_TABLES = _take(tables, "id", "version", "due_queue")
_TAKE_HINTS = _take(hints, "table_id", "version", "seat")
_TAKE_DELIVERIES = _take(deliveries, "id", "attempts")
_as_seen = (tables.c.id == bindparam("table_id"), tables.c.version == bindparam("seen"))
_PUT_OFF = tables.update().where(*_as_seen).values(due_at=bindparam("again_at"))
_FORGOTTEN = select(tables.c.id).where(*_as_seen, tables.c.due_at.is_(None))
_EXPIRED = [_forget(table) for table in (counters, hints, receipts, tickets)]


def earliest(session: Session) -> Earliest:
    return Earliest(*session.rows(_EARLIEST)[0])


def oldest(session: Session, now: int) -> int | None:
    """When the oldest unfinished work at a table first came due."""
    found: int | None = session.value(_OLDEST, horizon=now + LONGEST_PUT_OFF)
    return found


def take_tables(session: Session, by: int, again_at: int) -> list[Row]:
    """The id, version and queue of tables with work that is due by then."""
    return session.rows(_TAKE_TABLES, by=by, again_at=again_at)


def take_hints(session: Session, by: int, again_at: int) -> list[Row]:
    """The table, version and seat of unanswered hints."""
    return session.rows(_TAKE_HINTS, by=by, again_at=again_at)


def take_deliveries(session: Session, by: int, again_at: int) -> list[Row]:
    """The id and number of past attempts of notices to send."""
    return session.rows(_TAKE_DELIVERIES, by=by, again_at=again_at)


def put_off(session: Session, table_id: str, version: int, again_at: int | None) -> None:
    session.run(_PUT_OFF, table_id=table_id, seen=version, again_at=again_at)


def is_forgotten(session: Session, table_id: str, version: int) -> bool:
    """Whether the table is at this version with no work to come."""
    return session.row(_FORGOTTEN, table_id=table_id, seen=version) is not None


def forget_expired(database: Database, now: int) -> None:
    """In small transactions, so that moves get their turn in between."""
    for statement in _EXPIRED:
        forgotten = EXPIRED_BATCH
        while forgotten == EXPIRED_BATCH:
            with database.write() as session:
                forgotten = session.run(statement, now=now)
            time.sleep(_BREATH_SECONDS)
