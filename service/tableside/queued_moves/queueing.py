"""A move that is chosen ahead at a by-turns table. It stays out of the log, and secret, until it is made."""

from tableside.core import Json, Refusal
from tableside.notifications import outbox
from tableside.queued_moves import rows
from tableside.queued_moves.rows import Queued
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.transactions import Change, editing_table, locked_table


def queue(tx: Transaction, table_id: str, move: Json | None) -> None:
    table = locked_table(tx, table_id).table
    table.require_seat_of(tx.player)
    table.require_playing()
    if not _can_queue_at(table):
        raise Refusal("cannot_queue", "Moves are queued only at by-turns tables, and not in a race.")
    rows.queue(tx.session, table_id, tx.player, None if move is None else Queued(move))
    if move is not None:
        _play_if_due(tx, table_id, table, tx.player, move)


def waiting(session: Session, table_id: str, player: str) -> Json | None:
    entry = rows.queued(session, table_id).get(player)
    return entry.move if entry and not entry.dropped else None


def view(session: Session, table_id: str, player: str) -> Json:
    entry = rows.queued(session, table_id).get(player)
    if entry and entry.dropped:
        return {"move": None, "dropped": entry.move}
    return {"move": entry and entry.move}


def drop_outdated(tx: Transaction, change: Change) -> None:
    """A follower. A queued move goes when its player moves, or gets something new to choose from."""
    table = change.after
    for player, entry in _entries(tx, change).items():
        seat = table.seat_of(player)
        if (
            seat is None
            or table.status != "playing"
            or table.seats[seat].absence
            or _is_done(change, seat, entry)
        ):
            rows.queue(tx.session, change.stored.id, player, None)
        elif not entry.dropped and _is_outdated(change, seat, entry.move):
            _drop(tx, change.stored, player, entry.move)


def play_due(tx: Transaction, change: Change) -> None:
    """A follower."""
    for player, entry in _entries(tx, change).items():
        if not entry.dropped:
            _play_if_due(tx, change.stored.id, change.after, player, entry.move)


def _entries(tx: Transaction, change: Change) -> dict[str, Queued]:
    applies = change.before.status == "playing" and _can_queue_at(change.after)
    return rows.queued(tx.session, change.stored.id) if applies else {}


def _can_queue_at(table: AnyTable) -> bool:
    return not table.live and not table.rules.has.race


def _is_done(change: Change, seat: int, entry: Queued) -> bool:
    """Whether the player has made the decision themselves or, after a drop, any move at all."""
    own = (event for event in change.events if event.get("by") == "player" and event["seat"] == seat)
    return any(entry.dropped or _is_like(change, event, entry.move) for event in own)


def _is_outdated(change: Change, seat: int, move: Json) -> bool:
    revealing = change.after.rules.revealing_events
    return any(
        event["type"] == "moves_taken_back"
        or (event.get("seat", seat) == seat and (event["type"] in revealing or _is_like(change, event, move)))
        for event in change.events
    )


def _is_like(change: Change, event: Json, move: Json) -> bool:
    return "by" in event and (change.after.rules.move_of(event) or {}).get("type") == move["type"]


def _play_if_due(tx: Transaction, table_id: str, table: AnyTable, player: str, move: Json) -> None:
    """It waits for a decision of its own kind, and is then made if it is legal."""
    seat = table.seat_of(player)
    if seat is None or seat not in table.people_to_act:
        return
    legal_moves = table.rules.legal_moves(table.state, seat)
    if move in legal_moves:
        rows.queue(tx.session, table_id, player, None)
        with editing_table(tx, table_id) as (_, referee):
            referee.move(seat, move, "player")
    elif any(legal["type"] == move["type"] for legal in legal_moves):
        _drop(tx, locked_table(tx, table_id), player, move)


def _drop(tx: Transaction, stored: Stored, player: str, move: Json) -> None:
    rows.queue(tx.session, stored.id, player, Queued(move, dropped=True))
    if player != tx.actor.player and player in stored.people:
        outbox.send(tx, stored, "dropped", [stored.people[player]], occasion=stored.table.version)
