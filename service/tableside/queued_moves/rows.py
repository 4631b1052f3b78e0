"""The moves that are queued."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Column, Integer, Table, Text, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, TABLE, metadata, names

# A move that is secret until its turn comes.
queued_moves = Table(
    "queued_moves",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("player_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("move", Text, nullable=False),
    # It could not be made, and stays until its player has been able to learn that.
    Column("dropped", Integer, nullable=False, server_default="0"),
)


class Queued(NamedTuple):
    move: dict[str, Any]
    dropped: bool = False


_here = queued_moves.c.table_id == bindparam("table_id")
_QUEUED = select(queued_moves.c.player_id, queued_moves.c.move, queued_moves.c.dropped).where(_here)
_QUEUE = insert_row(queued_moves)
_UNQUEUE = queued_moves.delete().where(_here, queued_moves.c.player_id == bindparam("player_id"))


def queued(session: Session, table_id: str) -> dict[str, Queued]:
    """By player."""
    rows = session.rows(_QUEUED, table_id=table_id)
    return {player: Queued(msgspec.json.decode(move), bool(dropped)) for player, move, dropped in rows}


def queue(session: Session, table_id: str, player_id: str, entry: Queued | None) -> None:
    session.run(_UNQUEUE, table_id=table_id, player_id=player_id)
    if entry is not None:
        move = msgspec.json.encode(entry.move).decode()
        session.run(_QUEUE, table_id=table_id, player_id=player_id, move=move, dropped=int(entry.dropped))
