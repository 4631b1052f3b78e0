"""Uploaded records, and the workers' verdicts on them."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, LargeBinary, Table, Text, bindparam, null, select

from tableside.identity.rows import people
from tableside.jobs import due
from tableside.store.database import Session, insert_row
from tableside.store.schema import PLAYER, TABLE, metadata, names

imports = Table(
    "imports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("at", BigInteger, nullable=False),
    Column("fingerprint", Text, nullable=False),
    # The file, until a worker has checked it. Then there is either a table or a fault.
    Column("saved", LargeBinary),
    Column("table_id", Text, index=True, info=names(TABLE)),
    Column("fault", Text),
    Column("due_at", BigInteger, index=True),
)


class Import(NamedTuple):
    id: str
    player_id: str
    fingerprint: str
    table_id: str | None = None
    fault: str | None = None


DUE = due.Query(imports, key=("id",), owner=people.phone_in(imports.c.player_id), one_at_a_time=True)

_this_one = imports.c.id == bindparam("import_id")
_verdicts = select(*(imports.c[name] for name in Import._fields))
_INSERT = insert_row(imports)
_FIND = _verdicts.where(_this_one)
_OWNED = _verdicts.where(imports.c.player_id == bindparam("player_id")).order_by(
    imports.c.at.desc(), imports.c.id
)
_SAVED = select(imports.c.saved).where(_this_one)
_SETTLE = (
    imports.update()
    .where(_this_one, imports.c.saved.is_not(None))
    .values(saved=null(), due_at=null(), table_id=bindparam("table_id"), fault=bindparam("fault"))
)
_DROP = imports.delete().where(_this_one)
_OF_TABLE = select(imports.c.id).where(imports.c.table_id == bindparam("table_id"))


def topic(import_id: str) -> str:
    return f"import:{import_id}"


def add(session: Session, upload: Import, saved: bytes, now: int) -> None:
    session.run(_INSERT, **upload._asdict(), saved=saved, at=now, due_at=now)
    due.announce(session, now)


def find(session: Session, import_id: str) -> Import | None:
    row = session.row(_FIND, import_id=import_id)
    return None if row is None else Import(*row)


def owned(session: Session, player_id: str) -> list[Import]:
    """The latest first."""
    return [Import(*row) for row in session.rows(_OWNED, player_id=player_id)]


def unchecked(session: Session, import_id: str) -> bytes | None:
    saved: bytes | None = session.value(_SAVED, import_id=import_id)
    return saved


def settle(session: Session, import_id: str, table_id: str | None, fault: str | None) -> bool:
    """False if it is settled already, or has gone."""
    session.wake(topic(import_id), due.TOPIC)
    return bool(session.run(_SETTLE, import_id=import_id, table_id=table_id, fault=fault))


def drop(session: Session, import_id: str) -> None:
    session.run(_DROP, import_id=import_id)


def is_imported(session: Session, table_id: str) -> bool:
    return bool(session.rows(_OF_TABLE, table_id=table_id))
