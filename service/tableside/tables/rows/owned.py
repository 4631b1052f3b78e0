"""The open tables that count against a player."""

from typing import Any

from sqlalchemy import Column, ScalarSelect, Text, bindparam, func, select

from tableside.store.database import Session
from tableside.tables.rows.schema import tables

_owner_id = bindparam("owner_id", type_=Text)
_theirs = (tables.c.owner_id == _owner_id, tables.c.open_code.is_not(None))
_OPEN = select(tables.c.id, tables.c.room_id).where(*_theirs)
_COUNT = select(func.count()).where(*_theirs)
_PASS_ON = tables.update().where(tables.c.id == bindparam("table_id")).values(owner_id=_owner_id)


def owner_of(table_id: Column[Any]) -> ScalarSelect[Any]:
    """For a query over rows that name a table."""
    return select(tables.c.owner_id).where(tables.c.id == table_id).correlate_except(tables).scalar_subquery()


def open_tables(session: Session, owner_id: str) -> dict[str, str | None]:
    """The room of each, by its id."""
    return dict(session.rows(_OPEN, owner_id=owner_id))


def count(session: Session, owner_id: str) -> int:
    return int(session.value(_COUNT, owner_id=owner_id))


def pass_on(session: Session, table_id: str, owner_id: str) -> None:
    session.run(_PASS_ON, table_id=table_id, owner_id=owner_id)
