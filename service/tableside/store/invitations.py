"""Invitations to lobbies, and whom each player has blocked."""

from typing import NamedTuple

from sqlalchemy import Text, bindparam, or_, select

from tableside.store.database import Session, insert_row
from tableside.store.people import ON_PHONE
from tableside.store.schema.social import blocks, invitations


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
_INVOLVING = _in_order.where(
    or_(invitations.c.player_id == _player_id, invitations.c.sender_id == _player_id)
)
_DECLINE = invitations.update().where(_this_one).values(declined=1)
_DROP = invitations.delete().where(_this_one)
_BLOCKED = select(blocks.c.blocked_id).where(blocks.c.player_id == _player_id).order_by(blocks.c.blocked_id)
_BLOCK = insert_row(blocks)
_UNBLOCK = blocks.delete().where(
    blocks.c.player_id == _player_id, blocks.c.blocked_id == bindparam("blocked_id")
)
_ERASE_BLOCKS = blocks.delete().where(
    or_(blocks.c.player_id == _player_id, blocks.c.blocked_id == _player_id)
)


def add(session: Session, invitation: Invitation) -> None:
    session.run(_INSERT, **invitation._asdict())


def at_table(session: Session, table_id: str) -> list[Invitation]:
    return [Invitation(*row) for row in session.rows(_AT_TABLE, table_id=table_id)]


def waiting_for(session: Session, player_id: str) -> list[Invitation]:
    """Those that a player and their guests have yet to answer."""
    return [Invitation(*row) for row in session.rows(_WAITING, player_id=player_id)]


def involving(session: Session, player_id: str) -> list[Invitation]:
    return [Invitation(*row) for row in session.rows(_INVOLVING, player_id=player_id)]


def decline(session: Session, invitation_id: str) -> None:
    session.run(_DECLINE, invitation_id=invitation_id)


def drop(session: Session, invitation_id: str) -> None:
    session.run(_DROP, invitation_id=invitation_id)


def blocked_by(session: Session, player_id: str) -> list[str]:
    return [blocked for (blocked,) in session.rows(_BLOCKED, player_id=player_id)]


def block(session: Session, player_id: str, blocked_id: str) -> None:
    session.run(_BLOCK, player_id=player_id, blocked_id=blocked_id)


def unblock(session: Session, player_id: str, blocked_id: str) -> None:
    session.run(_UNBLOCK, player_id=player_id, blocked_id=blocked_id)


def erase_blocks(session: Session, player_id: str) -> None:
    session.run(_ERASE_BLOCKS, player_id=player_id)
