"""Numbers that every process shares."""

from sqlalchemy import bindparam, func, select, text

from tableside.store.database import Session
from tableside.store.schema.counters import counters
from tableside.store.schema.tables import tables

CLOSED_TABLES_MOVES = "closed_tables_moves"

# Core has no upsert that compiles for both back ends, but they spell it alike.
_UPSERT = (
    "INSERT INTO counters (name, value, expires_at) VALUES (:name, :value, :expires_at) "
    "ON CONFLICT (name) DO UPDATE SET value = "
)
_ADD = text(_UPSERT + "counters.value + excluded.value RETURNING value")
_PUT = text(_UPSERT + "excluded.value")
_GET = select(counters.c.value).where(counters.c.name == bindparam("name"))
_MOVES = select(
    func.count(), func.coalesce(func.sum(tables.c.moves), 0) + func.coalesce(_GET.scalar_subquery(), 0)
).where(tables.c.open_code.is_not(None))


def add(session: Session, name: str, amount: int, expires_at: int | None = None) -> int:
    return int(session.value(_ADD, name=name, value=amount, expires_at=expires_at))


def put(session: Session, name: str, value: int) -> None:
    session.run(_PUT, name=name, value=value, expires_at=None)


def get(session: Session, name: str) -> int:
    return int(session.value(_GET, name=name) or 0)


def seen_at(queue: str) -> str:
    """The name under which the time of a queue's last sign of life is kept."""
    return f"seen_at:{queue}"


def open_tables_and_moves(session: Session) -> tuple[int, int]:
    """How many tables are open, and how many moves were ever made at any table."""
    [(open_tables, moves)] = session.rows(_MOVES, name=CLOSED_TABLES_MOVES)
    return open_tables, int(moves)
