"""Who has a table open on which API process."""

from collections.abc import Iterable

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, TABLE, metadata, names

# An API process that has feeds open. Its visits count until the lease expires.
leases = Table(
    "leases",
    metadata,
    Column("process_id", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)


visits = Table(
    "visits",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE, outlasts=True)),
    Column("visitor", Text, primary_key=True, info=names(PLAYER, outlasts=True)),
    Column("process_id", Text, primary_key=True),
    sqlite_with_rowid=False,
)


_mine = leases.c.process_id == bindparam("process_id")
_holds = leases.c.expires_at > bindparam("now")
_ELSEWHERE = (
    select(visits.c.visitor)
    .join_from(visits, leases, leases.c.process_id == visits.c.process_id)
    .where(visits.c.table_id == bindparam("table_id"), ~_mine, _holds)
)
_ADD = insert_row(visits)
_DROP = visits.delete().where(*(column == bindparam(column.name) for column in visits.columns))
_RENEW = (
    leases.update()
    .where(leases.c.process_id == bindparam("mine"), _holds)
    .values(expires_at=bindparam("until"))
)
_DROP_LEASE = leases.delete().where(_mine)
_TAKE_LEASE = insert_row(leases)
_LAPSED = select(leases.c.process_id).where(~_holds).with_for_update(skip_locked=True)
_DROP_ALL = visits.delete().where(visits.c.process_id == bindparam("process_id")).returning(visits.c.table_id)


def elsewhere(session: Session, table_id: str, process_id: str, now: int) -> frozenset[str]:
    return frozenset(
        row[0] for row in session.rows(_ELSEWHERE, table_id=table_id, process_id=process_id, now=now)
    )


def replace(
    session: Session, process_id: str, old: Iterable[tuple[str, str]], new: Iterable[tuple[str, str]]
) -> None:
    for statement, pairs in ((_DROP, old), (_ADD, new)):
        rows = [
            {"table_id": table_id, "visitor": visitor, "process_id": process_id}
            for table_id, visitor in pairs
        ]
        session.run_each(statement, rows)


def renew_lease(session: Session, process_id: str, now: int, until: int) -> bool:
    """Whether it still held. If not, the process's visits may have been dropped."""
    if session.run(_RENEW, mine=process_id, now=now, until=until):
        return True
    session.run(_DROP_LEASE, process_id=process_id)
    session.run(_TAKE_LEASE, process_id=process_id, expires_at=until)
    return False


def drop_lapsed(session: Session, now: int) -> set[str]:
    """Forgets the processes whose leases have run out. Returns the tables that they had visitors at."""
    tables = set()
    for (process_id,) in session.rows(_LAPSED, now=now):
        session.run(_DROP_LEASE, process_id=process_id)
        tables |= {table_id for (table_id,) in session.rows(_DROP_ALL, process_id=process_id)}
    return tables
