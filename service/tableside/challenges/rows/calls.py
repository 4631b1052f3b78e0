"""The live challenges that have had to wait for somebody."""

from sqlalchemy import BigInteger, Column, Table, Text

from tableside.jobs import due
from tableside.store.database import Session
from tableside.store.schema import TABLE, metadata, names
from tableside.store.upsert import upsert_row
from tableside.tables.rows.owned import owner_of

# A live challenge that has had to wait for somebody. It comes due when anybody arrives at it.
calls = Table(
    "calls",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("due_at", BigInteger, index=True),
)


DUE = due.Query(calls, key=("table_id",), owner=owner_of(calls.c.table_id))
_SAVE = upsert_row(calls)


def look_at(session: Session, table_id: str, at: int) -> None:
    session.run(_SAVE, table_id=table_id, due_at=at)
    due.announce(session, at)
