"""Compares what is kept beside a table's log with the log itself."""

from tableside.games.chance import commitment
from tableside.games.registry import GAMES
from tableside.store import Database, Session
from tableside.store.transaction import Transaction
from tableside.tables import repository
from tableside.tables.model.fold import fold
from tableside.tables.rows import event_log, members, work


def fault(database: Database, table_id: str) -> str | None:
    """What is wrong with a table, if anything. A missing snapshot is no fault, as it is only a cache."""
    with database.read() as session:
        try:
            with repository.confined(table_id):
                return _fault(session, table_id)
        except repository.Unreadable as error:
            return f"it cannot be read ({error.__cause__!r})"


def _fault(session: Session, table_id: str) -> str | None:
    found = event_log.find(session, table_id)
    if found is None or found.row.game not in GAMES:
        return None
    row = found.row
    events = event_log.read(session, table_id)
    # Play may go on meanwhile, so the log is only too long if the table still has not caught up with it.
    if len(events) > repository.version(session, table_id):
        return f"its log runs past version {row.version}"
    events = events[: row.version]
    if [event["version"] for event in events] != list(range(1, row.version + 1)):
        return f"its log does not run from 1 to {row.version} without a gap"

    table = fold(events)
    if commitment(bytes.fromhex(row.seed)) != table.commitment:
        return "its seed is not the one committed to"
    if row.snapshot and not repository.is_outdated(row.snapshot) and repository.read_snapshot(row) != table:
        return "its snapshot differs from its log"
    if not table.over and work.is_forgotten(session, table_id, row.version):
        return "it is open, but no work will ever come due at it"
    return None


def rebuild(tx: Transaction, table_id: str) -> None:
    """Makes the snapshot, the due work and the list of members afresh from the log."""
    stored = repository.load(tx.session, table_id, lock=True, from_log=True)
    repository.update(tx.session, stored)
    members.replace(tx.session, table_id, stored.table.members)
