"""A lobby that starts by itself once everybody has answered. A live one first calls those who are away."""

from tableside.challenges.rows import calls, invitations
from tableside.core import clock
from tableside.jobs.kind import Job, Kind
from tableside.notifications import outbox
from tableside.store import Session
from tableside.store.transaction import SERVER, Transaction, transaction
from tableside.tables import lobby
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log, visits
from tableside.tables.transactions import locked_table

SETTLING_IN = 2 * clock.SECOND
"""Whoever comes back sees the lobby for this long before the game begins."""


def start_if_answered(tx: Transaction, stored: Stored) -> None:
    if not _is_answered(tx, stored):
        return
    if stored.table.live:
        _call(tx, stored)
    if stored.awaited(tx.now):
        # They may be arriving at this very moment.
        calls.look_at(tx.session, stored.id, tx.now + SETTLING_IN)
    else:
        lobby.start(tx.acting_as(SERVER), stored.id)


def follow_arrival(session: Session, place: str, now: int) -> None:
    calls.DUE.postpone(session, (place,), now + SETTLING_IN)


def _look_again(job: Job, table_id: str) -> None:
    with transaction(job.database, clock.now()) as tx:
        event_log.lock(tx.session, [table_id])
        # This comes before the look, so that an arrival which the look misses makes it due again.
        calls.DUE.postpone(tx.session, (table_id,), None)
        if event_log.version(tx.session, table_id) is None:
            return
        stored = locked_table(tx, table_id)
        if _is_answered(tx, stored) and not stored.awaited(tx.now):
            lobby.start(tx, table_id)


def _is_answered(tx: Transaction, stored: Stored) -> bool:
    table = stored.table
    if not table.starts_when_answered:
        return False
    is_full = len(table.seats) == table.rules.max_players
    return is_full or all(invitation.declined for invitation in invitations.at_table(tx.session, stored.id))


def _call(tx: Transaction, stored: Stored) -> None:
    """A live table sends no other push, and a phone may have been put away only a moment ago."""
    watching = visits.elsewhere(tx.session, stored.id, "", tx.now)
    seated = (stored.people.get(seat.player or "") for seat in stored.table.seats)
    missing = [each for each in seated if each and each.phone not in watching and each.id != tx.actor.player]
    outbox.send(tx, stored, "call", missing, occasion=stored.table.seats_version)


CALLS = Kind("calls", calls.DUE, _look_again)
