"""Deletes the rows whose time has run out."""

import time
from functools import cache
from typing import Any

from sqlalchemy import Column, Delete, bindparam, select, tuple_

from tableside.store.database import Database
from tableside.store.schema import EXPIRES, metadata

BATCH = 5000
_BREATH_SECONDS = 0.005


@cache
def _forgetting(expires_at: Column[Any]) -> Delete:
    key = expires_at.table.primary_key.columns
    expired = select(*key).where(expires_at < bindparam("now")).limit(BATCH).with_for_update(skip_locked=True)
    return expires_at.table.delete().where(tuple_(*key).in_(expired.correlate(None)))


def forget_expired(database: Database, now: int) -> None:
    """In small transactions, so that moves get their turn in between."""
    expiries = (column for table in metadata.tables.values() for column in table.c if column.info == EXPIRES)
    for statement in map(_forgetting, expiries):
        forgotten = BATCH
        while forgotten == BATCH:
            with database.write() as session:
                forgotten = session.run(statement, now=now)
            time.sleep(_BREATH_SECONDS)
