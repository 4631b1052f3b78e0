"""The work that is due at tables."""

from sqlalchemy import bindparam, func, select

from tableside.jobs.due import LONGEST_LEASE, Query
from tableside.store.database import Session
from tableside.tables.rows.schema import tables


def tables_in(due_queue: str | None = None) -> Query:
    where = None if due_queue is None else tables.c.due_queue == due_queue
    return Query(tables, key=("id", "version"), owner=tables.c.owner_id, where=where)


TABLES = tables_in()
_OLDEST = select(func.min(tables.c.due_since)).where(tables.c.due_at <= bindparam("horizon"))
_FORGOTTEN = select(tables.c.id).where(
    tables.c.id == bindparam("table_id"), tables.c.version == bindparam("seen"), tables.c.due_at.is_(None)
)


def oldest(session: Session, now: int) -> int | None:
    """When the oldest unfinished work at a table first came due."""
    found: int | None = session.value(_OLDEST, horizon=now + LONGEST_LEASE)
    return found


def is_forgotten(session: Session, table_id: str, version: int) -> bool:
    """Whether the table is at this version with no work to come."""
    return session.row(_FORGOTTEN, table_id=table_id, seen=version) is not None
