"""Rows with work that comes due. Taking one only leases it, so work that gets lost comes due again."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Select, Table, bindparam, func, select, true, tuple_

from tableside.core import clock
from tableside.store.database import Row, Session

TOPIC = "due"
LONGEST_SLEEP = clock.SECOND
"""The sweep looks at least this often, so it need not be told of work that is due later."""
MOST_EARLY = 100
"""No work is handed out longer than this before it is due."""
LONGEST_LEASE = 30 * clock.SECOND
MOST_WAITING = 1000
MOST_AN_OWNER = 16
"""Of one kind of job, handed out at once. What has been sent can no longer be overtaken."""


class Waiting(NamedTuple):
    due_at: int
    owner: str | None
    key: Row


class Query:
    """The rows of a table that has an indexed `due_at`, which is null while there is nothing to do.

    `key` names the columns that are passed to the task. Beside the primary key it may hold a version, so
    that a stale task cannot postpone newer work. `owner` is for whom the work is done: owners take turns.

    `one_at_a_time` is for long work that is always due at once: while a row is leased, its owner's others
    wait. Its lease is a minute at most.
    """

    def __init__(
        self,
        table: Table,
        key: Sequence[str],
        owner: ColumnElement[Any],
        where: ColumnElement[bool] | None = None,
        one_at_a_time: bool = False,
    ) -> None:
        columns, primary = [table.c[name] for name in key], table.primary_key.columns
        is_due = [table.c.due_at <= bindparam("by"), true() if where is None else where]
        if one_at_a_time:
            whose, by = func.coalesce(owner, ""), bindparam("by", type_=BigInteger)
            is_leased = table.c.due_at.between(by + 1, by + clock.MINUTE)
            is_due.append(whose.not_in(select(whose).where(is_leased).correlate(None)))
        this_row = [column == bindparam(f"key_{n}") for n, column in enumerate(columns)]
        unlocked = select(*primary).where(*this_row, *is_due).with_for_update(skip_locked=True)
        moved = table.update().values(due_at=bindparam("until"))

        self.pause_after_failure = 10 * clock.MINUTE if one_at_a_time else LONGEST_LEASE
        """A row that keeps failing must not pass for one that is leased."""
        self.earliest = select(func.min(table.c.due_at)).where(*is_due).scalar_subquery()
        place = func.row_number().over(partition_by=owner, order_by=table.c.due_at).label("place")
        lines = select(place, table.c.due_at, owner.label("owner"), *columns).where(*is_due).subquery()
        self._waiting = (
            select(*list(lines.c)[1:])
            .where(lines.c.place <= (1 if one_at_a_time else MOST_AN_OWNER))
            .order_by(lines.c.place, lines.c.due_at)
            .limit(MOST_WAITING)
        )
        self._lease = moved.where(tuple_(*primary).in_(unlocked.correlate(None)))
        self._postpone = moved.where(*this_row)

    def waiting(self, session: Session, by: int) -> list[Waiting]:
        """What is due by then: each owner's oldest, then each one's next. So no backlog hides anybody."""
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
