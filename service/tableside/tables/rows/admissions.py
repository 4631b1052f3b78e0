"""Who may not sit down at a lobby again, and who was taken along into a private rematch."""

from collections.abc import Iterable

from sqlalchemy import Column, Table, Text, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, TABLE, metadata, names
from tableside.store.upsert import upsert_row

# Who was removed from a lobby, and may not sit down again unless its host invites them.
barred = Table(
    "barred",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("player_id", Text, primary_key=True, index=True, info=names(PLAYER)),
)


# A rematch that only those who were taken along may learn of, and so is not in the old table's log.
private_rematches = Table(
    "private_rematches",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("player_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("rematch_id", Text, nullable=False, info=names(TABLE)),
)


_here = barred.c.table_id == bindparam("table_id")
_BARRED = select(barred.c.player_id).where(_here).order_by(barred.c.player_id)
_BAR = insert_row(barred)
_UNBAR = barred.delete().where(_here, barred.c.player_id == bindparam("player_id"))
_REMATCH = select(private_rematches.c.rematch_id).where(
    private_rematches.c.table_id == bindparam("table_id"),
    private_rematches.c.player_id == bindparam("player_id"),
)
_NOTE_REMATCH = upsert_row(private_rematches)


def barred_from(session: Session, table_id: str) -> list[str]:
    return [player_id for (player_id,) in session.rows(_BARRED, table_id=table_id)]


def bar(session: Session, table_id: str, player_id: str) -> None:
    unbar(session, table_id, player_id)
    session.run(_BAR, table_id=table_id, player_id=player_id)


def unbar(session: Session, table_id: str, player_id: str) -> None:
    session.run(_UNBAR, table_id=table_id, player_id=player_id)


def private_rematch(session: Session, table_id: str, player_id: str) -> str | None:
    found: str | None = session.value(_REMATCH, table_id=table_id, player_id=player_id)
    return found


def note_private_rematch(session: Session, table_id: str, player_ids: Iterable[str], rematch_id: str) -> None:
    rows = ({"table_id": table_id, "player_id": each, "rematch_id": rematch_id} for each in player_ids)
    session.run_each(_NOTE_REMATCH, rows)
