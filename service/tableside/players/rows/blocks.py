"""Whom each player has blocked. `players.reach` says what that means."""

from sqlalchemy import Column, Table, Text, bindparam, select

from tableside.identity.rows.people import ON_PHONE
from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, metadata, names

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("blocked_id", Text, primary_key=True, index=True, info=names(PLAYER)),
)


_player_id = bindparam("player_id", type_=Text)
_theirs = blocks.c.player_id == _player_id
_MADE_BY = select(blocks.c.blocked_id).where(_theirs).order_by(blocks.c.blocked_id)
_AGAINST = select(blocks.c.player_id).where(blocks.c.blocked_id.in_(ON_PHONE))
_ADD = insert_row(blocks)
_LIFT = blocks.delete().where(_theirs, blocks.c.blocked_id == bindparam("blocked_id"))


def made_by(session: Session, player_id: str) -> list[str]:
    return [blocked for (blocked,) in session.rows(_MADE_BY, player_id=player_id)]


def against_phone(session: Session, phone: str) -> set[str]:
    """Those who have blocked this player, or a guest of theirs."""
    return {blocker for (blocker,) in session.rows(_AGAINST, player_id=phone)}


def add(session: Session, player_id: str, blocked_id: str) -> None:
    session.run(_ADD, player_id=player_id, blocked_id=blocked_id)


def lift(session: Session, player_id: str, blocked_id: str) -> None:
    session.run(_LIFT, player_id=player_id, blocked_id=blocked_id)
