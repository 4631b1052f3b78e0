"""A move that is chosen ahead at a by-turns table. It stays out of the log, and secret, until it is made."""

from contextlib import suppress

from tableside.core import Json, Refusal
from tableside.store import absences
from tableside.tables.model.table import AnyTable
from tableside.tables.transactions import Change, Transaction


def queue(tx: Transaction, table_id: str, move: Json | None) -> None:
    table = tx.locked(table_id).table
    table.require_seat_of(tx.player)
    table.require_playing()
    if not _can_queue_at(table):
        raise Refusal("cannot_queue", "Moves are queued only at by-turns tables, and not in a race.")
    absences.queue(tx.session, table_id, tx.player, move)
    if move is not None:
        _play_if_due(tx, table_id, table, tx.player, move)


def follow_play(tx: Transaction, change: Change) -> None:
    """A follower. A queued move is dropped when its player moves, or gets something new to choose from."""
    table, table_id = change.after, change.stored.id
    if change.before.status != "playing" or not _can_queue_at(table):
        return
    standing = {}
    for player, move in absences.queued(tx.session, table_id).items():
        seat = table.seat_of(player)
        if (
            seat is None
            or table.status != "playing"
            or table.seats[seat].absence
            or _is_outdated(change, seat, move)
        ):
            absences.queue(tx.session, table_id, player, None)
        else:
            standing[player] = move
    for player, move in standing.items():
        _play_if_due(tx, table_id, table, player, move)


def _can_queue_at(table: AnyTable) -> bool:
    return not table.live and not table.rules.has.race


def _is_outdated(change: Change, seat: int, move: Json) -> bool:
    rules = change.after.rules
    for event in change.events:
        is_theirs = event.get("seat", seat) == seat
        if event["type"] == "moves_taken_back" or (is_theirs and event["type"] in rules.revealing_events):
            return True
        if is_theirs and "by" in event and (rules.move_of(event) or {}).get("type") == move["type"]:
            return True
    return False


def _play_if_due(tx: Transaction, table_id: str, table: AnyTable, player: str, move: Json) -> None:
    """It waits for a decision of its own kind, and is then made if it is legal."""
    seat = table.seat_of(player)
    if seat is None or seat not in table.people_to_act:
        return
    legal_moves = table.rules.legal_moves(table.state, seat)
    if any(legal["type"] == move["type"] for legal in legal_moves):
        absences.queue(tx.session, table_id, player, None)
        with suppress(Refusal), tx.editing(table_id) as (_, referee):
            referee.move(seat, move, "player")
