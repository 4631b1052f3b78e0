"""What is said at tables, and how far each player has read."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Integer, Table, Text, and_, bindparam, exists, func, select

from tableside.identity.rows.people import ON_PHONE
from tableside.identity.rows.schema import players
from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, TABLE, metadata, names
from tableside.tables.rows.schema import members

messages = Table(
    "messages",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    # It rises with each message of a table, even past those that have been erased.
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("at", BigInteger, nullable=False),
    Column("text", Text),
    Column("reaction", Text),
)


# How far each player has read at a table.
readers = Table(
    "readers",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("table_id", Text, primary_key=True, index=True, info=names(TABLE)),
    Column("read_up_to", BigInteger, nullable=False),
    Column("unread", Integer, nullable=False),
    Column("muted", Integer, nullable=False),
)


# A message that was written while this player had its writer blocked.
withheld = Table(
    "withheld",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, primary_key=True, index=True, info=names(PLAYER)),
)


class Message(NamedTuple):
    table_id: str
    number: int
    player_id: str
    at: int
    text: str | None
    reaction: str | None


class Reading(NamedTuple):
    read_up_to: int = 0
    unread: int = 0
    muted: int = 0


_player_id = bindparam("player_id", type_=Text)
_here = messages.c.table_id == bindparam("table_id")
_INSERT = insert_row(messages)
_LAST = select(func.max(messages.c.number)).where(_here)
_WRITTEN = select(func.count()).where(_here, messages.c.player_id == _player_id)
_owner = select(players.c.owner_id).where(players.c.id == _player_id).correlate(None).scalar_subquery()
_is_withheld = exists().where(
    withheld.c.table_id == messages.c.table_id,
    withheld.c.number == messages.c.number,
    withheld.c.player_id.in_([_player_id, _owner]),
)
_AFTER = (
    select(messages)
    .where(_here, messages.c.number > bindparam("after", type_=BigInteger), ~_is_withheld)
    .order_by(messages.c.number)
    .limit(bindparam("most", type_=Integer))
)
_REACTIONS_AFTER = _AFTER.where(messages.c.text.is_(None))
_WITHHOLD = insert_row(withheld)
_this_reader = (readers.c.player_id == bindparam("reader"), readers.c.table_id == bindparam("table"))
_READING = select(*(readers.c[name] for name in Reading._fields)).where(*_this_reader)
_SET_READING = (
    readers.update().where(*_this_reader).values({name: bindparam(name) for name in Reading._fields})
)
_ADD_READING = insert_row(readers)
_UNREAD = (
    select(readers.c.table_id, func.max(readers.c.unread))
    .join(members, and_(members.c.table_id == readers.c.table_id, members.c.player_id == readers.c.player_id))
    .where(members.c.seat.is_not(None))
    .where(readers.c.player_id.in_(ON_PHONE), readers.c.unread > 0, readers.c.muted == 0)
    .group_by(readers.c.table_id)
    .order_by(readers.c.table_id)
)
_WRITTEN_AT = select(messages.c.table_id).where(messages.c.player_id == _player_id).distinct()
_UNSAY = messages.delete().where(_here, messages.c.player_id == _player_id)
_UNREAD_AT = select(readers.c.table_id).where(readers.c.player_id.in_(ON_PHONE), readers.c.unread > 0)


def add(session: Session, message: Message, withheld_from: Iterable[str]) -> None:
    session.run(_INSERT, **message._asdict())
    rows = (
        {"table_id": message.table_id, "number": message.number, "player_id": each} for each in withheld_from
    )
    session.run_each(_WITHHOLD, rows)


def last_number(session: Session, table_id: str) -> int:
    return int(session.value(_LAST, table_id=table_id) or 0)


def count_by(session: Session, table_id: str, player_id: str) -> int:
    return int(session.value(_WRITTEN, table_id=table_id, player_id=player_id))


def after(
    session: Session, table_id: str, number: int, most: int, reader: str | None, *, with_text: bool
) -> list[Message]:
    """Less those that were withheld from the reader, or from their phone."""
    statement = _AFTER if with_text else _REACTIONS_AFTER
    rows = session.rows(statement, table_id=table_id, after=number, most=most, player_id=reader or "")
    return [Message(*row) for row in rows]


def reading(session: Session, table_id: str, player_id: str) -> Reading:
    return Reading(*session.row(_READING, reader=player_id, table=table_id) or ())


def set_reading(session: Session, table_id: str, player_id: str, state: Reading) -> None:
    """The caller holds the table's lock."""
    if not session.run(_SET_READING, reader=player_id, table=table_id, **state._asdict()):
        session.run(_ADD_READING, player_id=player_id, table_id=table_id, **state._asdict())


def unread(session: Session, player_id: str) -> dict[str, int]:
    """By table, for a player and their guests. Only tables where they sit count, unless muted."""
    return dict(session.rows(_UNREAD, player_id=player_id))


def tables_written_at(session: Session, player_id: str) -> list[str]:
    return [table_id for (table_id,) in session.rows(_WRITTEN_AT, player_id=player_id)]


def unsay(session: Session, table_id: str, player_id: str) -> None:
    session.run(_UNSAY, table_id=table_id, player_id=player_id)


def tables_with_unread(session: Session, player_id: str) -> set[str]:
    """For a player and their guests, the muted ones too."""
    return {table_id for (table_id,) in session.rows(_UNREAD_AT, player_id=player_id)}
