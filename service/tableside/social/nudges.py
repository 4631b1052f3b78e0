"""Reminding whoever is to move."""

from tableside.core import Refusal
from tableside.core.clock import HOUR, SECOND
from tableside.notifications import outbox
from tableside.players.blocking import has_blocked
from tableside.store import messages
from tableside.tables.transactions import Transaction

PAUSE = 12 * HOUR


def nudge(tx: Transaction, table_id: str) -> None:
    session, stored = tx.session, tx.locked(table_id)
    table = stored.table
    table.require_seat_of(tx.player)
    table.require_playing()
    awaited = (stored.people.get(table.seats[seat].player or "") for seat in table.people_to_act)
    slow = [
        person for person in awaited if person and person.id != tx.player and not person.is_on_holiday(tx.now)
    ]
    if not slow:
        raise Refusal("nobody_to_nudge", "The table waits for no other person, or they are on holiday.")
    turn = str(table.rules.turn(table.state))
    if (left := messages.nudged_until(session, table_id, turn) - tx.now) > 0:
        detail = "They have been reminded of this turn in the last twelve hours."
        raise Refusal("rate_limited", detail, limit=1, retry_after=left // SECOND + 1)
    messages.note_nudge(session, table_id, turn, until=tx.now + PAUSE)
    willing = [person for person in slow if not has_blocked(session, person, stored.people[tx.player])]
    outbox.send(tx, stored, "nudge", willing, occasion=tx.now)
