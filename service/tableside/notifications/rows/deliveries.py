"""Notices on their way to an endpoint."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from tableside.identity.rows import people
from tableside.jobs import due
from tableside.notifications.rows.schema import deliveries, endpoints
from tableside.store.database import Session, insert_row


class Delivery(NamedTuple):
    id: str
    endpoint_id: str
    notice: str
    attempts: int
    due_at: int


_listener = select(people.phone_in(endpoints.c.player_id)).where(endpoints.c.id == deliveries.c.endpoint_id)
DUE = due.Query(deliveries, key=("id", "attempts"), owner=_listener.scalar_subquery())

_this_one = deliveries.c.id == bindparam("delivery_id")
_INSERT = insert_row(deliveries)
_FIND = select(deliveries).where(_this_one)
_OWNER = _listener.where(_this_one)
_POSTPONE = deliveries.update().where(_this_one).values(due_at=bindparam("again_at"))
_CLAIM = _POSTPONE.where(deliveries.c.attempts == bindparam("seen")).values(
    attempts=deliveries.c.attempts + 1
)
_DROP = deliveries.delete().where(_this_one)


def add(session: Session, delivery: Delivery) -> None:
    """Does nothing if one with this id is already waiting."""
    if find(session, delivery.id) is None:
        session.run(_INSERT, **delivery._asdict())
        due.announce(session, delivery.due_at)


def find(session: Session, delivery_id: str) -> Delivery | None:
    row = session.row(_FIND, delivery_id=delivery_id)
    return None if row is None else Delivery(*row)


def owner(session: Session, delivery_id: str) -> str | None:
    """Whoever asked to be told."""
    found: str | None = session.value(_OWNER, delivery_id=delivery_id)
    return found


def claim(session: Session, delivery: Delivery, again_at: int) -> bool:
    """Counts an attempt. Of all who try for the same attempt, one succeeds."""
    return bool(session.run(_CLAIM, delivery_id=delivery.id, seen=delivery.attempts, again_at=again_at))


def postpone(session: Session, delivery_id: str, again_at: int) -> None:
    session.run(_POSTPONE, delivery_id=delivery_id, again_at=again_at)
    due.announce(session, again_at)


def drop(session: Session, delivery_id: str) -> None:
    session.run(_DROP, delivery_id=delivery_id)
