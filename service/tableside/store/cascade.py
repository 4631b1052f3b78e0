"""Deletes a row with all the rows that name it, as their columns declare.

Foreign keys would do the same, but on PostgreSQL their checks take locks outside the written order.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from sqlalchemy import Column, ColumnElement, Delete, Table, bindparam, or_, select

from tableside.store.database import Session
from tableside.store.schema import metadata


def delete(session: Session, key: Column[Any], value: str) -> None:
    for statement in _statements(key):
        session.run(statement, value=value)


@cache
def _statements(key: Column[Any]) -> list[Delete]:
    return list(_deleting(key.table, key == bindparam("value")))


def _deleting(table: Table, chosen: ColumnElement[bool]) -> Iterator[Delete]:
    key = table.primary_key.columns[0]
    ids = select(key).where(chosen).correlate(None)
    for other in metadata.tables.values():
        # One statement for a table, so that two deletions meet its rows in the same order.
        if naming := [column.in_(ids) for column in other.columns if _goes_with(column, key)]:
            yield from _deleting(other, or_(*naming))
    yield table.delete().where(chosen)


def _goes_with(column: Column[Any], key: Column[Any]) -> bool:
    return str(key) in column.info.get("names", ()) and not column.info["outlasts"]
