"""The least that the store takes for a table."""

from tableside.tables.rows import event_log


def add_table(session, table_id, due_at=None, owner=None):
    row = event_log.TableRow(table_id, "kraby", "00", "00", table_id, 0, None, owner_id=owner)
    event_log.insert(
        session, row, event_log.Derived(1, "", 0, 0, None, 0, 0, None, due_at, "timers", due_at), now=0
    )
    add_event(session, table_id, 1)


def add_event(session, table_id, version, **fields):
    event_log.append(session, table_id, [{"version": version, **fields}])


def versions(database, table_id):
    with database.read() as session:
        return [event["version"] for event in event_log.read(session, table_id)]
