"""Removes the lobbies that closed before their game began, once their people have had time to see it."""

from tableside.core import clock
from tableside.identity.rows import people
from tableside.jobs.kind import Job, Kind
from tableside.store import topics
from tableside.store.transaction import Transaction
from tableside.tables.rows import discards, event_log, listings, members
from tableside.tables.transactions import Change

KEPT_FOR = clock.DAY
KEPT_IN_A_ROOM = clock.MINUTE
"""Its people follow the room, which has moved on."""
MISSED_FOR = 14 * clock.DAY
"""A feed that is resumed within this time still hears that the lobby has gone."""


def follow_closing(tx: Transaction, change: Change) -> None:
    if change.after.over and not change.before.over and change.after.state is None:
        kept_for = KEPT_IN_A_ROOM if change.stored.group else KEPT_FOR
        discards.add(tx.session, change.stored.id, tx.now + kept_for)


def clear_room(tx: Transaction, room_id: str) -> None:
    """Before more of a room's lobbies close. So dealing again and again takes no more space than twice."""
    discards.hasten(tx.session, room_id, tx.now, by=tx.now + KEPT_IN_A_ROOM)


def _discard(job: Job, table_id: str) -> None:
    with job.database.write() as session:
        event_log.lock(session, [table_id])
        phones, now = members.phones(session, table_id), clock.now()
        told = phones | listings.removed_from(session, table_id)
        event_log.remove(session, table_id)
        listings.add_removals(
            session,
            table_id,
            [each for each in told if people.keep(session, each)],
            now,
            expires_at=now + MISSED_FOR,
        )
        session.wake(topics.table(table_id), *map(topics.player, phones))


DISCARDS = Kind("discards", discards.DUE, _discard)
