"""The holidays that players have taken."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, metadata, names

holidays = Table(
    "holidays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
)


class Holiday(NamedTuple):
    id: str
    player_id: str
    starts_at: int
    ends_at: int


_mine = holidays.c.player_id == bindparam("player")
_HOLIDAYS = select(holidays).where(_mine, holidays.c.ends_at > bindparam("since"))
_END_HOLIDAY = (
    holidays.update().where(_mine, holidays.c.ends_at > bindparam("now")).values(ends_at=bindparam("now"))
)
_AWAY = select(holidays.c.player_id).where(holidays.c.ends_at > bindparam("now"))
_ADD_HOLIDAY = insert_row(holidays)


def holidays_since(session: Session, player_id: str, since: int) -> list[Holiday]:
    return [Holiday(*row) for row in session.rows(_HOLIDAYS, player=player_id, since=since)]


def players_away(session: Session, now: int) -> list[str]:
    return [player_id for (player_id,) in session.rows(_AWAY, now=now)]


def end_holiday(session: Session, player_id: str, now: int) -> None:
    session.run(_END_HOLIDAY, player=player_id, now=now)


def add_holiday(session: Session, holiday: Holiday) -> None:
    session.run(_ADD_HOLIDAY, **holiday._asdict())
