"""Looks after a whole store: upgrading it, checking it, and making afresh what is derived."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from tableside import wiring
from tableside.core import Refusal, clock
from tableside.store import Database, counters, event_log, people, revisions
from tableside.tables import check, repository

_REBUILT_FOR = "rebuilt_for_snapshot_format"

Progress = Callable[[list[str]], Iterable[str]]
"""Passes the ids of the tables through, perhaps showing how far the work has come."""


def upgrade(database: Database, progress: Progress = iter) -> None:
    """Migrates the schema, and rebuilds once what an earlier release derived in another way."""
    revisions.migrate(database)
    with database.read() as session:
        if counters.get(session, _REBUILT_FOR) == repository.SNAPSHOT_FORMAT:
            return
    rebuild(database, progress)
    with database.write() as session:
        counters.put(session, _REBUILT_FOR, repository.SNAPSHOT_FORMAT)


def rebuild(database: Database, progress: Progress = iter) -> None:
    tables = wiring.tables(database)
    for table_id in progress(table_ids(database)):
        # `faults` names a damaged table, which must not hold up the others. One may also be pruned meanwhile.
        with suppress(repository.Unreadable, Refusal), tables.write(clock.now()) as tx:
            check.rebuild(tx, table_id)
    with database.write() as session:
        for player in people.left_behind(session):
            people.erase(session, player)
    for rebuild_feature in wiring.REBUILDERS:
        rebuild_feature(tables)


def faults(database: Database, progress: Progress = iter) -> Iterator[str]:
    for table_id in progress(table_ids(database)):
        if fault := check.fault(database, table_id):
            yield f"Table {table_id}: {fault}."
    with database.read() as session:
        deleted = sorted(people.left_behind(session))
    yield from (
        f"Player {player}: they are deleted, but have a device or a subscription." for player in deleted
    )
    for check_feature in wiring.CHECKS:
        yield from check_feature(database)


def table_ids(database: Database) -> list[str]:
    with database.read() as session:
        return list(event_log.all_ids(session))
