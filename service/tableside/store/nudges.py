"""The latest nudge from each player at a table to each other."""

from typing import NamedTuple

from sqlalchemy import Text, and_, bindparam, or_, select

from tableside.store.database import Session
from tableside.store.people import ON_PHONE
from tableside.store.schema.social import nudges
from tableside.store.schema.tables import members, tables
from tableside.store.upsert import upsert_row


class Nudge(NamedTuple):
    table_id: str
    player_id: str
    sender_id: str
    turn: str
    at: int
    heard: int


_player_id = bindparam("player_id", type_=Text)
_PUT = upsert_row(nudges)
_OF_TURN = select(nudges).where(
    nudges.c.table_id == bindparam("table_id"), nudges.c.turn == bindparam("turn")
)
_WHILE_TO_MOVE = (
    select(nudges)
    .join(members, and_(members.c.table_id == nudges.c.table_id, members.c.player_id == nudges.c.player_id))
    .join(tables, tables.c.id == nudges.c.table_id)
    .where(nudges.c.player_id.in_(ON_PHONE), nudges.c.heard == 1)
    .where(tables.c.to_act_bits.bitwise_rshift(members.c.seat).bitwise_and(1) == 1)
    .order_by(nudges.c.at, nudges.c.table_id, nudges.c.player_id)
)
_ERASE = nudges.delete().where(or_(nudges.c.player_id == _player_id, nudges.c.sender_id == _player_id))


def put(session: Session, nudge: Nudge) -> None:
    session.run(_PUT, **nudge._asdict())


def of_turn(session: Session, table_id: str, turn: str) -> list[Nudge]:
    return [Nudge(*row) for row in session.rows(_OF_TURN, table_id=table_id, turn=turn)]


def heard_while_to_move(session: Session, player_id: str) -> list[Nudge]:
    """Those to a player and their guests, at the tables that wait for them. Some are of earlier turns."""
    return [Nudge(*row) for row in session.rows(_WHILE_TO_MOVE, player_id=player_id)]


def erase(session: Session, player_id: str) -> None:
    session.run(_ERASE, player_id=player_id)
