"""Reminding whoever is to move."""

from tableside.core import Json, Refusal
from tableside.core.clock import HOUR, SECOND
from tableside.core.moments import timestamp
from tableside.identity.tokens import profile
from tableside.notifications import outbox
from tableside.players import reach
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables import repository
from tableside.tables.model.table import AnyTable
from tableside.tables.transactions import locked_table
from tableside.talk.messages import require_voice
from tableside.talk.rows import nudges
from tableside.talk.rows.nudges import Nudge

PAUSE = 12 * HOUR


def topic(player_id: str) -> str:
    return f"nudges:{player_id}"


def nudge(tx: Transaction, table_id: str) -> None:
    session, stored = tx.session, locked_table(tx, table_id)
    table = stored.table
    require_voice(stored, tx.player)
    table.require_playing()
    awaited = (stored.people.get(table.seats[seat].player or "") for seat in table.people_to_act)
    slow = [
        person for person in awaited if person and person.id != tx.player and not person.is_on_holiday(tx.now)
    ]
    if not slow:
        raise Refusal("nobody_to_nudge", "The table waits for no other person, or they are on holiday.")
    # A nudge from a blocked player counts against their own next nudge, but not against anybody else's.
    earlier = [
        each
        for each in nudges.of_turn(session, table_id, _turn(table))
        if each.heard or each.sender_id == tx.player
    ]
    free_at = {
        person: max((each.at + PAUSE for each in earlier if each.player_id == person.id), default=0)
        for person in slow
    }
    if (left := min(free_at.values()) - tx.now) > 0:
        detail = "They have been reminded of this turn in the last twelve hours."
        raise Refusal("rate_limited", detail, limit=1, retry_after=left // SECOND + 1)
    due = [person for person in slow if free_at[person] <= tx.now]
    heard = reach.reachable(session, stored.people[tx.player], due)
    for person in due:
        nudges.put(session, Nudge(table_id, person.id, tx.player, _turn(table), tx.now, int(person in heard)))
    session.wake(*(topic(each) for person in heard for each in {person.id, person.phone}))
    outbox.send(tx, stored, "nudge", heard, occasion=tx.now)


def standing(session: Session, player: str, table_id: str | None = None) -> list[Json]:
    """Those that a player and their guests have yet to answer with a move, at one table or at all."""
    here = (each for each in nudges.heard_while_to_move(session, player) if table_id in (None, each.table_id))
    return [view for each in here if (view := _view_if_standing(session, each))]


def _view_if_standing(session: Session, sent: Nudge) -> Json | None:
    try:
        stored = repository.load(session, sent.table_id)
    except repository.Unreadable:
        return None  # One damaged table must not stop the player's feed.
    sender, to = stored.people.get(sent.sender_id), stored.people.get(sent.player_id)
    if not (sender and to and sent.turn == _turn(stored.table) and reach.may_reach(session, sender, to)):
        return None
    return {
        "table_id": sent.table_id,
        "game": stored.table.game,
        "from": profile(sender),
        "to": profile(to),
        "at": timestamp(sent.at),
    }


def _turn(table: AnyTable) -> str:
    return str(table.rules.turn(table.state))
