"""The operator closes a room for good."""

from tableside.rooms import roster, rounds
from tableside.rooms.room import load, save
from tableside.store import event_log, series
from tableside.tables import lobby, repository
from tableside.tables.transactions import Transaction


def close(tx: Transaction, room_id: str) -> None:
    """With no code, no name and nobody in it, nobody can read it or open it again."""
    room = load(tx.session, room_id, lock=True)
    open_ids = [table.table_id for table in series.open_tables(tx.session, room_id)]
    event_log.lock(
        tx.session, [*open_ids, *(t.table_id for t in series.latest_round(tx.session, room.series))]
    )
    rounds.end(tx, room)
    for table_id in open_ids:
        if repository.load(tx.session, table_id).table.status in ("lobby", "playing"):
            lobby.close(tx, table_id)
    for member in list(room.listed.values()):
        roster.depart(tx, room, member, barred=False)
    room.row.code = room.row.name = None
    room.row.is_open = 0
    save(tx, room)
