"""Closes a room for good: for the operator, or when a deletion has left no person in it."""

from contextlib import suppress

from tableside.rooms import roster, rounds
from tableside.rooms.room import Room, load, save
from tableside.rooms.rows import seasons, series
from tableside.store.transaction import Transaction
from tableside.tables import lobby, repository
from tableside.tables.rows import event_log, owned


def close(tx: Transaction, room_id: str) -> None:
    room = load(tx.session, room_id, lock=True)
    shut(tx, room)
    end_games(tx, room)
    save(tx, room)


def end_dealt_by(tx: Transaction, room_id: str, owner: str) -> None:
    """For a ban: their series and their tables end, and the room stays for whoever else is in it."""
    room = load(tx.session, room_id, lock=True)
    _lock_tables(tx, room)
    for its_room, running in room.running:
        if running.owner_id == owner:
            rounds.end(tx, its_room)
    _abandon(tx, [table_id for table_id, at in owned.open_tables(tx.session, owner).items() if at == room_id])
    save(tx, room)


def shut(tx: Transaction, room: Room) -> None:
    """With no code, no name and nobody in it, nobody can read it or open it again. It locks no table."""
    for member in list(room.listed.values()):
        roster.depart(tx, room, member, barred=False)
    room.row.code = room.row.name = room.row.watch_key_hash = None
    room.row.is_open = 0
    series.forget_names(tx.session, room.id)
    seasons.forget_names(tx.session, room.id)
    for loaded in filter(None, (room.series, room.league)):
        loaded.name = None


def end_games(tx: Transaction, room: Room) -> None:
    open_ids = _lock_tables(tx, room)
    for its_room, _ in room.running:
        rounds.end(tx, its_room)
    _abandon(tx, open_ids)


def _lock_tables(tx: Transaction, room: Room) -> list[str]:
    """Returns the ids of those that are open."""
    open_ids = [table.table_id for table in series.open_tables(tx.session, room.id)]
    event_log.lock(
        tx.session, [*open_ids, *(t.table_id for t in series.latest_round(tx.session, room.series))]
    )
    return open_ids


def _abandon(tx: Transaction, table_ids: list[str]) -> None:
    for table_id in table_ids:
        with suppress(repository.GameMissing):
            if repository.load(tx.session, table_id).table.status in ("lobby", "playing"):
                lobby.close(tx, table_id)
