"""Somebody turns up in a room, or at one of its tables."""

from tableside.rooms.rows import rooms, series
from tableside.store import Session


def follow_arrival(session: Session, place: str, now: int) -> None:
    """The room's job seats them. The lock makes a deal either see them here, or be seen by this."""
    table = series.table(session, place)
    if not (room := rooms.find(session, table.room_id if table else place, lock=True)):
        return
    session.wake(rooms.topic(room.id))
    latest = series.latest(session, room.id)
    if (
        latest
        and latest.ended_at is None
        and (latest.plan.terms.only_here or latest.plan.deal.terms.only_here)
    ):
        rooms.DUE.postpone(session, (room.id,), now)
