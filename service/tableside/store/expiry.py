"""Deletes the rows whose `expires_at` has passed."""

import time

from sqlalchemy import Delete, Table, bindparam, select, tuple_

from tableside.store.database import Database
from tableside.store.schema.analysis import hints
from tableside.store.schema.commits import commits
from tableside.store.schema.counters import counters
from tableside.store.schema.players import receipts, tickets

BATCH = 5000
_BREATH_SECONDS = 0.005


def _forget(table: Table) -> Delete:
    key = table.primary_key.columns
    expired = select(*key).where(table.c.expires_at < bindparam("now")).limit(BATCH)
    return table.delete().where(tuple_(*key).in_(expired.with_for_update(skip_locked=True).correlate(None)))


_EXPIRED = [_forget(table) for table in (commits, counters, hints, receipts, tickets)]


def forget_expired(database: Database, now: int) -> None:
    """In small transactions, so that moves get their turn in between."""
    for statement in _EXPIRED:
        forgotten = BATCH
        while forgotten == BATCH:
            with database.write() as session:
                forgotten = session.run(statement, now=now)
            time.sleep(_BREATH_SECONDS)
