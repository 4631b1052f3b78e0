"""A room's seasons. The newest is open."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from tableside.rooms.rows.schema import seasons
from tableside.store.database import Session, insert_row


class Season(NamedTuple):
    id: str
    room_id: str
    number: int
    name: str
    best_of: int | None
    started_at: int


_ALL = (
    select(*(seasons.c[name] for name in Season._fields))
    .where(seasons.c.room_id == bindparam("room_id"))
    .order_by(seasons.c.number.desc())
)
_OPEN = _ALL.limit(1)
_INSERT = insert_row(seasons)
_FORGET_NAMES = seasons.update().where(seasons.c.room_id == bindparam("room")).values(name="")


def of_room(session: Session, room_id: str) -> list[Season]:
    """The newest first."""
    return [Season(*row) for row in session.rows(_ALL, room_id=room_id)]


def open_one(session: Session, room_id: str) -> Season | None:
    row = session.row(_OPEN, room_id=room_id)
    return None if row is None else Season(*row)


def insert(session: Session, season: Season) -> None:
    session.run(_INSERT, **season._asdict())


def forget_names(session: Session, room_id: str) -> None:
    session.run(_FORGET_NAMES, room=room_id)
