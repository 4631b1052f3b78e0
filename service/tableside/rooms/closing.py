"""Closes a room for good: for the operator, or when a deletion has left no person in it."""

from tableside.rooms import roster, rounds
from tableside.rooms.room import Room, load, save
from tableside.rooms.rows import series
from tableside.store.transaction import Transaction
from tableside.tables import lobby, repository
from tableside.tables.rows import event_log


def close(tx: Transaction, room_id: str) -> None:
    room = load(tx.session, room_id, lock=True)
    shut(tx, room)
    end_games(tx, room)
    save(tx, room)


def shut(tx: Transaction, room: Room) -> None:
    """With no code, no name and nobody in it, nobody can read it or open it again. It locks no table."""
    for member in list(room.listed.values()):
        roster.depart(tx, room, member, barred=False)
    room.row.code = room.row.name = None
    room.row.is_open = 0
    series.forget_names(tx.session, room.id)
    if room.series:
        room.series.name = None


def end_games(tx: Transaction, room: Room) -> None:
    open_ids = [table.table_id for table in series.open_tables(tx.session, room.id)]
    event_log.lock(
        tx.session, [*open_ids, *(t.table_id for t in series.latest_round(tx.session, room.series))]
    )
    rounds.end(tx, room)
    for table_id in open_ids:
        if repository.load(tx.session, table_id).table.status in ("lobby", "playing"):
            lobby.close(tx, table_id)
