"""Looks after a whole store: upgrading it, checking it, and making afresh what is derived."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from tableside.core import Refusal, clock
from tableside.operating import backups
from tableside.store import Database, counters, revisions
from tableside.store.checks import CHECKS, REBUILDERS
from tableside.store.migrations import deleted_players
from tableside.store.pacing import paced
from tableside.store.sqlite import SqliteDatabase
from tableside.store.transaction import transaction
from tableside.tables import check, repository, seats
from tableside.tables.rows import event_log

_REBUILT_FOR = "rebuilt_for_snapshot_format"

Progress = Callable[[list[str]], Iterable[str]]
"""Passes the ids of the tables through, perhaps showing how far the work has come."""


def upgrade(database: Database, progress: Progress = iter, *, back_up: bool = True) -> None:
    """Migrates the schema, and rebuilds once what an earlier release derived in another way."""
    if back_up and isinstance(database, SqliteDatabase):
        _back_up_if_behind(database)
    revisions.migrate(database)
    with database.read() as session:
        rebuilt_for, cleared_up = (
            counters.get(session, name) for name in (_REBUILT_FOR, deleted_players.DONE)
        )
    if rebuilt_for != repository.SNAPSHOT_FORMAT:
        rebuild(database, progress)
        with database.write() as session:
            counters.put(session, _REBUILT_FOR, repository.SNAPSHOT_FORMAT)
    if not cleared_up:
        _clear_up_after_deleted_players(database)


def _back_up_if_behind(database: SqliteDatabase) -> None:
    revisions.make_file(database.path)
    if revisions.known_revision(database) not in (None, revisions.REVISIONS[-1]):
        try:
            backups.make(database, backups.Reason.UPGRADE)
        except backups.BackupFailed as error:
            raise backups.BackupFailed(
                f"{error}\nThe store was not upgraded. To go on with no backup: tableside migrate --no-backup"
            ) from error


def _clear_up_after_deleted_players(database: Database) -> None:
    with database.read() as session:
        seated = deleted_players.at_open_tables(session)
    for table_id, player in seated:
        with suppress(repository.Unreadable, Refusal), transaction(database, clock.now()) as tx:
            seats.leave_for_good(tx, table_id, player)
    with database.write() as session:
        deleted_players.sign_out(session)
        counters.put(session, deleted_players.DONE, 1)


def rebuild(database: Database, progress: Progress = iter) -> None:
    for table_id in paced(progress(table_ids(database))):
        # `faults` names a damaged table, which must not hold up the others. One may also be pruned meanwhile.
        with suppress(repository.Unreadable, Refusal), transaction(database, clock.now()) as tx:
            check.rebuild(tx, table_id)
    for rebuild_feature in database.features[REBUILDERS]:
        rebuild_feature(database)


def faults(database: Database, progress: Progress = iter) -> Iterator[str]:
    for table_id in progress(table_ids(database)):
        if fault := check.fault(database, table_id):
            yield f"Table {table_id}: {fault}."
    for check_feature in database.features[CHECKS]:
        yield from check_feature(database)


def table_ids(database: Database) -> list[str]:
    with database.read() as session:
        return list(event_log.all_ids(session))
