"""The lobbies that closed with no game played, until they are removed."""

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select

from tableside.jobs import due
from tableside.store.database import Session, insert_row
from tableside.store.schema import TABLE, metadata, names
from tableside.tables.rows.owned import owner_of
from tableside.tables.rows.schema import tables

discards = Table(
    "discards",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("due_at", BigInteger, nullable=False, index=True),
)

DUE = due.Query(discards, key=("table_id",), owner=owner_of(discards.c.table_id))

_INSERT = insert_row(discards)
_room_id = (
    select(tables.c.room_id).where(tables.c.id == discards.c.table_id).correlate(discards).scalar_subquery()
)
_waiting = select(discards.c.table_id).where(
    discards.c.due_at.between(bindparam("now"), bindparam("by")), _room_id == bindparam("room_id")
)
_HASTEN = (
    discards.update()
    .where(discards.c.table_id.in_(_waiting.with_for_update(skip_locked=True).correlate(None)))
    .values(due_at=bindparam("now"))
)


def add(session: Session, table_id: str, due_at: int) -> None:
    session.run(_INSERT, table_id=table_id, due_at=due_at)


def hasten(session: Session, room_id: str, now: int, by: int) -> None:
    """Those of a room that would be due by then are due now."""
    if session.run(_HASTEN, room_id=room_id, now=now, by=by):
        due.announce(session, now)
