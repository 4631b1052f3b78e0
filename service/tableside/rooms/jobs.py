"""What a room does by itself: the next round of a tournament, the end of an evening, and freeing its code."""

from tableside.core import clock
from tableside.jobs.kind import Job, Kind
from tableside.rooms import room as repository
from tableside.rooms import rounds
from tableside.rooms.room import CODE_LASTS, EVENING_LASTS, Room
from tableside.store import rooms, series
from tableside.tables import repository as tables
from tableside.tables.transactions import Transaction


def after_table(job: Job, table_id: str, room_id: str) -> None:
    """Tables that end together take turns at the room's lock, and only the first finds a round to deal."""
    with job.tables.write(clock.now()) as tx, repository.editing(tx, room_id) as room:
        rounds.move_on(tx, room)
        series.ENDED.postpone(tx.session, (table_id, room_id), None)


def after_silence(job: Job, room_id: str) -> None:
    with job.tables.write(clock.now()) as tx:
        room = repository.load(tx.session, room_id, lock=True)
        ends_at = _evening_ends_at(tx, room)
        if ends_at is not None and ends_at <= tx.now:
            rounds.end(tx, room)
            ends_at = None
        if room.row.used_at + CODE_LASTS <= tx.now:
            room.row.code = None
        repository.save(tx, room, ends_at)


def _evening_ends_at(tx: Transaction, room: Room) -> int | None:
    """A game by turns keeps it open, and a live one does unless it has been left standing."""
    if (ends_at := repository.evening_ends_at(tx.session, room)) is None:
        return None
    for row in series.latest_round(tx.session, room.series):
        if row.status == "playing":
            table = tables.load(tx.session, row.table_id).table
            ends_at = max(ends_at, (table.last_at if table.live else tx.now) + EVENING_LASTS)
    return ends_at


ROUNDS = Kind("rounds", series.ENDED, after_table)
IDLE_ROOMS = Kind("idle_rooms", rooms.DUE, after_silence)
