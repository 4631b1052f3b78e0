"""What a player's feed has to tell of: their open tables, and those that have lately closed or gone."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, or_, select

from tableside.identity.rows.people import ON_PHONE
from tableside.identity.rows.schema import players
from tableside.store.database import Session, insert_row
from tableside.store.schema import EXPIRES, PLAYER, TABLE, metadata, names
from tableside.tables.rows.schema import members, tables

removals = Table(
    "removals",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("table_id", Text, primary_key=True, index=True, info=names(TABLE)),
    Column("at", BigInteger, nullable=False),
    # Set once the table has been removed, as nothing else would then delete this row.
    Column("expires_at", BigInteger, info=EXPIRES),
)


class Entry(NamedTuple):
    stamp: str
    """It changes with an open table's version, names and pictures."""
    ended_at: int | None = None


_player_id = bindparam("player_id", type_=Text)
_mine = members.alias("mine")
_LISTED = (
    select(
        tables.c.id,
        tables.c.version,
        tables.c.open_code,
        tables.c.closed_at,
        players.c.name,
        players.c.avatar,
    )
    .select_from(tables)
    .join(members, members.c.table_id == tables.c.id)
    .join(players, players.c.id == members.c.player_id)
    .where(tables.c.id.in_(select(_mine.c.table_id).where(_mine.c.player_id.in_(ON_PHONE))))
    .where(or_(tables.c.open_code.is_not(None), tables.c.closed_at >= bindparam("since")))
    .order_by(tables.c.created_at, tables.c.id, players.c.id)
)
_my_removals = removals.c.player_id == _player_id
_REMOVED = select(removals.c.table_id, removals.c.at).where(_my_removals, removals.c.at >= bindparam("since"))
_REMOVED_FROM = select(removals.c.player_id).where(removals.c.table_id == bindparam("table_id"))
_FORGET = removals.delete().where(_my_removals)
_FORGET_ONE = _FORGET.where(removals.c.table_id == bindparam("table_id"))
_ADD = insert_row(removals)


def of_player(session: Session, player_id: str, since: int) -> dict[str, Entry]:
    stamps: defaultdict[str, str] = defaultdict(str)
    closed = {}
    for table_id, version, code, closed_at, *looks in session.rows(_LISTED, player_id=player_id, since=since):
        if code is None:
            closed[table_id] = Entry("closed", closed_at)
        else:
            stamps[table_id] += f"{version}{looks}"
    removed = session.rows(_REMOVED, player_id=player_id, since=since)
    return (
        {table_id: Entry(f"removed {at}", at) for table_id, at in removed}
        | closed
        | {table_id: Entry(stamp) for table_id, stamp in stamps.items()}
    )


def removed_from(session: Session, table_id: str) -> set[str]:
    return {player_id for (player_id,) in session.rows(_REMOVED_FROM, table_id=table_id)}


def add_removals(
    session: Session, table_id: str, player_ids: Iterable[str], now: int, expires_at: int | None = None
) -> None:
    rows = [
        {"player_id": player_id, "table_id": table_id, "at": now, "expires_at": expires_at}
        for player_id in player_ids
    ]
    session.run_each(_FORGET_ONE, rows)
    session.run_each(_ADD, rows)
