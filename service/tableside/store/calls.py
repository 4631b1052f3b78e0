"""The live challenges that have had to wait for somebody."""

from tableside.store import due
from tableside.store.database import Session
from tableside.store.schema.social import calls
from tableside.store.upsert import upsert_row

DUE = due.Query(calls, key=("table_id",))
_SAVE = upsert_row(calls)


def look_at(session: Session, table_id: str, at: int) -> None:
    session.run(_SAVE, table_id=table_id, due_at=at)
    due.announce(session, at)
