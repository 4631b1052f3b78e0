"""Invitations to lobbies."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, or_, select

from tableside.identity.rows.people import ON_PHONE
from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, TABLE, metadata, names

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True, info=names(TABLE)),
    Column("game", Text, nullable=False),
    Column("sender_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("at", BigInteger, nullable=False),
    Column("declined", Integer, nullable=False),
)


class Invitation(NamedTuple):
    id: str
    table_id: str
    game: str
    sender_id: str
    player_id: str
    at: int
    declined: int = 0


_player_id = bindparam("player_id", type_=Text)
_in_order = select(invitations).order_by(invitations.c.at, invitations.c.id)
_this_one = invitations.c.id == bindparam("invitation_id")
_INSERT = insert_row(invitations)
_AT_TABLE = _in_order.where(invitations.c.table_id == bindparam("table_id"))
_WAITING = _in_order.where(invitations.c.player_id.in_(ON_PHONE), invitations.c.declined == 0)
_SENT = _in_order.where(invitations.c.sender_id.in_(ON_PHONE))
_INVOLVING = _in_order.where(
    or_(invitations.c.player_id == _player_id, invitations.c.sender_id == _player_id)
)
_DECLINE = invitations.update().where(_this_one).values(declined=1)
_DROP = invitations.delete().where(_this_one)


def add(session: Session, invitation: Invitation) -> None:
    session.run(_INSERT, **invitation._asdict())


def at_table(session: Session, table_id: str) -> list[Invitation]:
    return [Invitation(*row) for row in session.rows(_AT_TABLE, table_id=table_id)]


def waiting_for(session: Session, player_id: str) -> list[Invitation]:
    """Those that a player and their guests have yet to answer."""
    return [Invitation(*row) for row in session.rows(_WAITING, player_id=player_id)]


def sent_by(session: Session, player_id: str) -> list[Invitation]:
    """Those of a player and their guests that wait, or were declined."""
    return [Invitation(*row) for row in session.rows(_SENT, player_id=player_id)]


def involving(session: Session, player_id: str) -> list[Invitation]:
    return [Invitation(*row) for row in session.rows(_INVOLVING, player_id=player_id)]


def decline(session: Session, invitation_id: str) -> None:
    session.run(_DECLINE, invitation_id=invitation_id)


def drop(session: Session, invitation_id: str) -> None:
    session.run(_DROP, invitation_id=invitation_id)
