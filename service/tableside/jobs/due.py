"""Rows with work that comes due. Taking one only leases it, so work that gets lost comes due again."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, Table, bindparam, func, null, select, true, tuple_

from tableside.core import clock
from tableside.store.database import Row, Session

TOPIC = "due"
LONGEST_SLEEP = clock.SECOND
"""The sweep looks at least this often, so it need not be told of work that is due later."""
MOST_EARLY = 100
"""No work is handed out longer than this before it is due."""
LONGEST_LEASE = 30 * clock.SECOND
MOST_WAITING = 1000


class Waiting(NamedTuple):
    due_at: int
    owner: str | None
    key: Row


class Query:
    """The rows of a table that has an indexed `due_at`, which is null while there is nothing to do.

    `key` names the columns that are passed to the task. Beside the primary key it may hold a version, so
    that a stale task cannot postpone newer work. `owner` is for whom the work is done: owners take turns.
    """

    def __init__(
        self,
        table: Table,
        key: Sequence[str],
        owner: ColumnElement[Any] | None = None,
        where: ColumnElement[bool] | None = None,
    ) -> None:
        columns, primary = [table.c[name] for name in key], table.primary_key.columns
        is_due = (table.c.due_at <= bindparam("by"), true() if where is None else where)
        this_row = [column == bindparam(f"key_{n}") for n, column in enumerate(columns)]
        unlocked = select(*primary).where(*this_row, *is_due).with_for_update(skip_locked=True)
        moved = table.update().values(due_at=bindparam("until"))

        self.earliest = select(func.min(table.c.due_at)).where(*is_due).scalar_subquery()
        self._waiting = (
            select(table.c.due_at, null() if owner is None else owner, *columns)
            .where(*is_due)
            .order_by(table.c.due_at)
            .limit(MOST_WAITING)
        )
        self._lease = moved.where(tuple_(*primary).in_(unlocked.correlate(None)))
        self._postpone = moved.where(*this_row)

    def waiting(self, session: Session, by: int) -> list[Waiting]:
        """What is due by then, oldest first."""
        return [Waiting(row[0], row[1], row[2:]) for row in session.rows(self._waiting, by=by)]

    def lease(self, session: Session, key: Row, by: int, until: int) -> bool:
        """Of all who try for the same work, one succeeds. It waits for no lock."""
        return bool(session.run(self._lease, **_named(key), by=by, until=until))

    def postpone(self, session: Session, key: Row, until: int | None) -> None:
        session.run(self._postpone, **_named(key), until=until)
        announce(session, until)


def _named(key: Row) -> dict[str, Any]:
    return {f"key_{n}": value for n, value in enumerate(key)}


def announce(session: Session, due_at: int | None) -> None:
    """Call it where `due_at` is written. It wakes the sweep only if that might sleep past the time."""
    if due_at is not None and due_at <= clock.now() + LONGEST_SLEEP + MOST_EARLY:
        session.wake(TOPIC)


@cache
def _earliest(queries: tuple[Query, ...]) -> Select[Any]:
    return select(*(query.earliest for query in queries))


def earliest(session: Session, queries: Sequence[Query], by: int) -> Sequence[int | None]:
    """When each query's first work is due, if that is by then."""
    return session.rows(_earliest(tuple(queries)), by=by)[0]
