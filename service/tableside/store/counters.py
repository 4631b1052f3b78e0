"""Numbers that every process shares."""

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select, text

from tableside.store.database import Session
from tableside.store.schema import EXPIRES, metadata

# Counts that every process shares. Those of rate limits expire.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
    Column("expires_at", BigInteger, info=EXPIRES),
)


# Core has no upsert that compiles for both back ends, but they spell it alike.
_UPSERT = (
    "INSERT INTO counters (name, value, expires_at) VALUES (:name, :value, :expires_at) "
    "ON CONFLICT (name) DO UPDATE SET value = "
)
_ADD = text(_UPSERT + "counters.value + excluded.value RETURNING value")
_PUT = text(_UPSERT + "excluded.value")
_GET = select(counters.c.value).where(counters.c.name == bindparam("name"))


def add(session: Session, name: str, amount: int, expires_at: int | None = None) -> int:
    return int(session.value(_ADD, name=name, value=amount, expires_at=expires_at))


def put(session: Session, name: str, value: int) -> None:
    session.run(_PUT, name=name, value=value, expires_at=None)


def get(session: Session, name: str) -> int:
    return int(session.value(_GET, name=name) or 0)


def seen_at(queue: str) -> str:
    """The name under which the time of a queue's last sign of life is kept."""
    return f"seen_at:{queue}"
