"""A table as it was, cheaply enough to scrub through."""

import time
from collections import OrderedDict
from dataclasses import replace
from functools import partial

from tableside.core import Refusal
from tableside.store import Database, commits
from tableside.tables import repository
from tableside.tables.model.fold import blank, fold_onto
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log

STRIDE = 8
MOST_CHECKPOINTS = 4096
EVENTS_AT_A_STRETCH = 8 * STRIDE


class History:
    """Remembers every few versions of the tables lately asked about. Only a restore makes them stale."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._checkpoints: OrderedDict[tuple[str, int], AnyTable] = OrderedDict()
        self._commit: str | None = None

    def as_it_was(self, stored: Stored, version: int) -> Stored:
        if not 1 <= version <= stored.table.version:
            raise Refusal("unknown_version", f"This table has versions 1 to {stored.table.version}.")
        self._forget_if_restored()
        past = replace(stored, table=self._at(stored.id, version), is_past=True)
        if past.strangers:
            with self._database.read() as session:
                repository.meet_strangers(session, past)
        return past

    def _forget_if_restored(self) -> None:
        with self._database.read() as session:
            if self._commit and commits.is_lost(session, self._commit):
                self._checkpoints.clear()
            self._commit = commits.latest(session)

    def _at(self, table_id: str, version: int) -> AnyTable:
        table = self._checkpoint(table_id, version)
        while table is None or table.version < version:
            reached = table.version if table else 0
            with self._database.read() as session:
                events = event_log.read(
                    session, table_id, reached + 1, min(reached + EVENTS_AT_A_STRETCH, version)
                )
            table = table or blank(events[0])
            for start in range(0, len(events), STRIDE):
                table = fold_onto(table, events[start : start + STRIDE], partial(self._at, table_id))
                self._remember(table_id, table)
            if table.version < version:
                time.sleep(0.001)  # Other requests get their turn during a long log.
        return table

    def _checkpoint(self, table_id: str, version: int) -> AnyTable | None:
        for earlier in range(version - version % STRIDE, 0, -STRIDE):
            if (table_id, earlier) in self._checkpoints:
                self._checkpoints.move_to_end((table_id, earlier))
                return self._checkpoints[table_id, earlier]
        return None

    def _remember(self, table_id: str, table: AnyTable) -> None:
        if table.version % STRIDE == 0:
            self._checkpoints[table_id, table.version] = table
            if len(self._checkpoints) > MOST_CHECKPOINTS:
                self._checkpoints.popitem(last=False)
