"""What a room does by itself: it deals and seats, ends an evening, finds a host, frees its code."""

from contextlib import AbstractContextManager

from tableside.core import clock
from tableside.jobs.kind import Job, Kind
from tableside.rooms import closing, roster, rounds
from tableside.rooms import room as repository
from tableside.rooms.room import CODE_LASTS, EVENING_LASTS, Room
from tableside.rooms.rows import rooms, series
from tableside.store.transaction import Transaction, transaction
from tableside.tables import repository as tables
from tableside.tables.rows import event_log


def after_table(job: Job, table_id: str, room_id: str) -> None:
    """Tables that end together take turns at the room's lock, and only the first finds a round to deal."""
    with _transaction(job) as tx, repository.editing(tx, room_id) as room:
        # This comes first, as moving on may make it due again.
        event_log.lock(tx.session, [table.table_id for table in series.open_tables(tx.session, room_id)])
        series.ENDED.postpone(tx.session, (table_id, room_id), None)
        rounds.move_on(tx, room)


def after_silence(job: Job, room_id: str) -> None:
    with _transaction(job) as tx:
        room = repository.load(tx.session, room_id, lock=True)
        room.row.due_at = None
        if room.is_shut:
            closing.end_games(tx, room)
        if (heir := room.heir) and (room.heir_due_at or 0) <= tx.now:
            roster.appoint(tx, room, heir)
        rounds.move_on(tx, room)
        ends_at = _evening_ends_at(tx, room)
        if ends_at is not None and ends_at <= tx.now:
            rounds.end_for_today(tx, room)
            ends_at = None
        if (returns_at := room.league_returns_at) and returns_at <= tx.now:
            rounds.bring_league_back(tx, room)
        if room.row.used_at + CODE_LASTS <= tx.now:
            room.row.code = None
        repository.save(tx, room, ends_at)


def _transaction(job: Job) -> AbstractContextManager[Transaction]:
    return transaction(job.database, clock.now(), limited=job.settings.rate_limits)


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
