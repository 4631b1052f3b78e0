"""Hashed codes that move a player, or one seat, to another device.

A ticket has no lock of its own: whoever writes one holds that of its player or its table.
"""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema import EXPIRES, PLAYER, metadata, names

# Codes that move a player, or one seat, to another device.
tickets = Table(
    "tickets",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("expires_at", BigInteger, info=EXPIRES),
    Column("used_with_key", Text),
    Column("used_for_token", Text),
)


class Ticket(NamedTuple):
    code_hash: str
    kind: str
    subject: str
    expires_at: int | None
    used_with_key: str | None = None
    used_for_token: str | None = None


_FIND = select(tickets).where(tickets.c.code_hash == bindparam("code_hash"))
_of_subject = (tickets.c.kind == bindparam("kind"), tickets.c.subject == bindparam("subject"))
_EXISTS = select(tickets.c.kind).where(*_of_subject)
_DROP = tickets.delete().where(*_of_subject)
_DROP_ALL = tickets.delete().where(tickets.c.kind == bindparam("kind"))
_TAKE = tickets.delete().where(tickets.c.code_hash == bindparam("code_hash"))
_INSERT = insert_row(tickets)
_MARK_USED = (
    tickets.update()
    .where(tickets.c.code_hash == bindparam("hash"))
    .values(used_with_key=bindparam("used_with_key"), used_for_token=bindparam("used_for_token"))
)


def put(session: Session, ticket: Ticket) -> None:
    """Replaces the subject's earlier ticket of this kind."""
    drop(session, ticket.kind, ticket.subject)
    session.run(_INSERT, **ticket._asdict())


def exists(session: Session, kind: str, subject: str) -> bool:
    return bool(session.rows(_EXISTS, kind=kind, subject=subject))


def drop(session: Session, kind: str, subject: str) -> None:
    session.run(_DROP, kind=kind, subject=subject)


def drop_all(session: Session, kind: str) -> None:
    session.run(_DROP_ALL, kind=kind)


def take(session: Session, code_hash: str) -> bool:
    """Of those who try at once, it succeeds for one."""
    return bool(session.run(_TAKE, code_hash=code_hash))


def find(session: Session, code_hash: str) -> Ticket | None:
    row = session.row(_FIND, code_hash=code_hash)
    return None if row is None else Ticket(*row)


def mark_used(session: Session, code_hash: str, key_hash: str | None, token_hash: str) -> None:
    session.run(_MARK_USED, hash=code_hash, used_with_key=key_hash, used_for_token=token_hash)
