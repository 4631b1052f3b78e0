"""What a seated player can do about the game itself, besides moving."""

from functools import partial

from tableside.players import reach
from tableside.store.transaction import Transaction
from tableside.tables import seats
from tableside.tables.model import takebacks
from tableside.tables.model.fold import fold
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log
from tableside.tables.transactions import editing_table


def resign(tx: Transaction, table_id: str) -> None:
    with editing_table(tx, table_id) as (stored, referee):
        seat = referee.table.require_seat_of(tx.player)
        referee.resign(seat)
        if referee.table.status == "playing":
            seats.pass_host_on(stored, referee, seat)


def ask_takeback(tx: Transaction, table_id: str) -> None:
    with editing_table(tx, table_id) as (stored, referee):
        seat = referee.table.require_seat_of(tx.player)
        takebacks.ask(
            referee, seat, partial(_recall, tx, table_id), unwelcome=_is_unwelcome(tx, stored, seat)
        )


def agree_to_takeback(tx: Transaction, table_id: str) -> None:
    with editing_table(tx, table_id) as (_, referee):
        takebacks.agree(referee, referee.table.require_seat_of(tx.player), partial(_recall, tx, table_id))


def refuse_takeback(tx: Transaction, table_id: str) -> None:
    with editing_table(tx, table_id) as (_, referee):
        takebacks.refuse(referee, referee.table.require_seat_of(tx.player))


def drop_unwelcome_takeback(tx: Transaction, table_id: str) -> None:
    """For a request that was waiting when its asker was blocked."""
    with editing_table(tx, table_id) as (stored, referee):
        asked = referee.table.takeback
        if asked and referee.table.status == "playing" and _is_unwelcome(tx, stored, asked.seat):
            takebacks.refuse(referee, asked.seat)


def _is_unwelcome(tx: Transaction, stored: Stored, asker: int) -> bool:
    table = stored.table
    at_table = {seat: stored.people.get(table.seats[seat].player or "") for seat in table.people}
    sender = at_table.get(asker)
    return sender is not None and not reach.may_reach(tx.session, sender, *filter(None, at_table.values()))


def _recall(tx: Transaction, table_id: str, version: int) -> AnyTable:
    return fold(event_log.read(tx.session, table_id, last=version))
