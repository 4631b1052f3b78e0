"""Compares what is kept beside a table's log with the log itself."""

from tableside.store import Database, log, members
from tableside.tables import ledger
from tableside.tables.fold import fold


def fault(database: Database, table_id: str) -> str | None:
    """What is wrong with a table, if anything. A missing snapshot is no fault, as it is only a cache."""
    with database.read() as session:
        row = log.find(session, table_id)
        assert row is not None, "tables are never deleted"
        try:
            events = log.read(session, table_id, last=row.version)
            if [event["version"] for event in events] != list(range(1, row.version + 1)):
                return f"its log does not run from 1 to {row.version} without a gap"
            table = fold(events)
        except ledger.DAMAGE as error:
            return f"its log cannot be read ({error!r})"
    if (
        row.snapshot is not None
        and not ledger.is_outdated(row.snapshot)
        and ledger.read_snapshot(row) != table
    ):
        return "its snapshot differs from its log"
    return None


def rebuild(database: Database, table_id: str) -> None:
    """Makes the snapshot, the due work and the list of members afresh from the log."""
    with database.write() as session:
        stored = ledger.load(session, table_id, lock=True, from_log=True)
        log.update(session, table_id, ledger.derive(stored))
        members.replace(session, table_id, stored.table.members)
