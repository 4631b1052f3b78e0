"""What a player arranges for when they are not there: holidays, and moves queued ahead."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema.social import holidays, queued_moves


class Holiday(NamedTuple):
    id: str
    player_id: str
    starts_at: int
    ends_at: int


class Queued(NamedTuple):
    move: dict[str, Any]
    dropped: bool = False


_mine = holidays.c.player_id == bindparam("player")
_HOLIDAYS = select(holidays).where(_mine, holidays.c.ends_at > bindparam("since"))
_END_HOLIDAY = (
    holidays.update().where(_mine, holidays.c.ends_at > bindparam("now")).values(ends_at=bindparam("now"))
)
_ADD_HOLIDAY = insert_row(holidays)
_here = queued_moves.c.table_id == bindparam("table_id")
_QUEUED = select(queued_moves.c.player_id, queued_moves.c.move, queued_moves.c.dropped).where(_here)
_QUEUE = insert_row(queued_moves)
_UNQUEUE = queued_moves.delete().where(_here, queued_moves.c.player_id == bindparam("player_id"))
_ERASE = [
    table.delete().where(table.c.player_id == bindparam("player_id")) for table in (holidays, queued_moves)
]


def holidays_since(session: Session, player_id: str, since: int) -> list[Holiday]:
    return [Holiday(*row) for row in session.rows(_HOLIDAYS, player=player_id, since=since)]


def end_holiday(session: Session, player_id: str, now: int) -> None:
    session.run(_END_HOLIDAY, player=player_id, now=now)


def add_holiday(session: Session, holiday: Holiday) -> None:
    session.run(_ADD_HOLIDAY, **holiday._asdict())


def queued(session: Session, table_id: str) -> dict[str, Queued]:
    """By player."""
    rows = session.rows(_QUEUED, table_id=table_id)
    return {player: Queued(msgspec.json.decode(move), bool(dropped)) for player, move, dropped in rows}


def queue(session: Session, table_id: str, player_id: str, entry: Queued | None) -> None:
    session.run(_UNQUEUE, table_id=table_id, player_id=player_id)
    if entry is not None:
        move = msgspec.json.encode(entry.move).decode()
        session.run(_QUEUE, table_id=table_id, player_id=player_id, move=move, dropped=int(entry.dropped))


def erase(session: Session, player_id: str) -> None:
    for statement in _ERASE:
        session.run(statement, player_id=player_id)
