"""Names the commits that make news, so that whoever remembers one can tell whether a restore has undone it.

A commit's id is `WRITER.NUMBER`. A restored store uses the lost numbers again, but never a lost writer:
that is a connection's random name, and no connection outlives a restore.
"""

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select, text

from tableside.core import clock
from tableside.store.database import Session
from tableside.store.schema import EXPIRES, metadata

commits = Table(
    "commits",
    metadata,
    Column("writer", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False, info=EXPIRES),
)


PATTERN = r"[0-9a-f-]{1,40}\.\d{1,18}"
KEPT_FOR = 30 * clock.DAY

# SQLite needs the WHERE to tell ON CONFLICT from a join's ON.
_RECORD = text(
    "INSERT INTO commits (writer, number, expires_at) "
    "SELECT :writer, coalesce(max(number), 0) + 1, :expires_at FROM commits WHERE true "
    "ON CONFLICT (writer) DO UPDATE SET number = excluded.number, expires_at = excluded.expires_at "
    "RETURNING number"
)
_LATEST = select(commits.c.writer, commits.c.number).order_by(commits.c.number.desc()).limit(1)
_LAST_OF = select(commits.c.number).where(commits.c.writer == bindparam("writer"))


def record(session: Session, writer: str) -> str:
    """For a transaction that is about to commit. Returns its id."""
    return f"{writer}.{session.value(_RECORD, writer=writer, expires_at=clock.now() + KEPT_FOR)}"


def latest(session: Session) -> str | None:
    row = session.row(_LATEST)
    return None if row is None else f"{row[0]}.{row[1]}"


def is_lost(session: Session, commit_id: str) -> bool:
    writer, _, number = commit_id.partition(".")
    return int(number) > (session.value(_LAST_OF, writer=writer) or 0)
