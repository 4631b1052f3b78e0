"""Who has a table open on which API process."""

from collections.abc import Iterable

from sqlalchemy import bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema.feeds import leases, visits

_mine = leases.c.origin == bindparam("origin")
_holds = leases.c.expires_at > bindparam("now")
_ELSEWHERE = (
    select(visits.c.visitor)
    .join_from(visits, leases, leases.c.origin == visits.c.origin)
    .where(visits.c.table_id == bindparam("table_id"), ~_mine, _holds)
)
_ADD = insert_row(visits)
_DROP = visits.delete().where(*(column == bindparam(column.name) for column in visits.columns))
_RENEW = (
    leases.update().where(leases.c.origin == bindparam("mine"), _holds).values(expires_at=bindparam("until"))
)
_DROP_LEASE = leases.delete().where(_mine)
_TAKE_LEASE = insert_row(leases)
_LAPSED = select(leases.c.origin).where(~_holds).with_for_update(skip_locked=True)
_DROP_ALL = visits.delete().where(visits.c.origin == bindparam("origin")).returning(visits.c.table_id)


def elsewhere(session: Session, table_id: str, origin: str, now: int) -> frozenset[str]:
    return frozenset(row[0] for row in session.rows(_ELSEWHERE, table_id=table_id, origin=origin, now=now))


def replace(
    session: Session, origin: str, old: Iterable[tuple[str, str]], new: Iterable[tuple[str, str]]
) -> None:
    for statement, pairs in ((_DROP, old), (_ADD, new)):
        rows = [{"table_id": table_id, "visitor": visitor, "origin": origin} for table_id, visitor in pairs]
        session.run_each(statement, rows)


def renew_lease(session: Session, origin: str, now: int, until: int) -> bool:
    """Whether it still held. If not, the process's visits may have been dropped."""
    if session.run(_RENEW, mine=origin, now=now, until=until):
        return True
    session.run(_DROP_LEASE, origin=origin)
    session.run(_TAKE_LEASE, origin=origin, expires_at=until)
    return False


def drop_lapsed(session: Session, now: int) -> set[str]:
    """Forgets the processes whose leases have run out. Returns the tables that they had visitors at."""
    tables = set()
    for (origin,) in session.rows(_LAPSED, now=now):
        session.run(_DROP_LEASE, origin=origin)
        tables |= {table_id for (table_id,) in session.rows(_DROP_ALL, origin=origin)}
    return tables
