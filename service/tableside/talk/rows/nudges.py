"""The latest nudge from each player at a table to each other."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Integer, Table, Text, and_, bindparam, select

from tableside.identity.rows.people import ON_PHONE
from tableside.store.database import Session
from tableside.store.schema import PLAYER, TABLE, metadata, names
from tableside.store.upsert import upsert_row
from tableside.tables.rows.schema import members, tables

nudges = Table(
    "nudges",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("player_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("sender_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("turn", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    # A blocked player's nudge is kept too, so that their next is refused as anybody's would be.
    Column("heard", Integer, nullable=False),
)


class Nudge(NamedTuple):
    table_id: str
    player_id: str
    sender_id: str
    turn: str
    at: int
    heard: int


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


def put(session: Session, nudge: Nudge) -> None:
    session.run(_PUT, **nudge._asdict())


def of_turn(session: Session, table_id: str, turn: str) -> list[Nudge]:
    return [Nudge(*row) for row in session.rows(_OF_TURN, table_id=table_id, turn=turn)]


def heard_while_to_move(session: Session, player_id: str) -> list[Nudge]:
    """Those to a player and their guests, at the tables that wait for them. Some are of earlier turns."""
    return [Nudge(*row) for row in session.rows(_WHILE_TO_MOVE, player_id=player_id)]
