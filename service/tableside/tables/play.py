"""What a seated player can do about the game itself, besides moving."""

from functools import partial

from tableside.store import event_log
from tableside.tables import seats
from tableside.tables.model import takebacks
from tableside.tables.model.fold import fold
from tableside.tables.model.table import AnyTable
from tableside.tables.transactions import Transaction


def resign(tx: Transaction, table_id: str) -> None:
    with tx.editing(table_id) as (stored, referee):
        seat = referee.table.require_seat_of(tx.player)
        referee.resign(seat)
        if referee.table.status == "playing":
            seats.pass_host_on(stored, referee, seat)


def ask_takeback(tx: Transaction, table_id: str) -> None:
    with tx.editing(table_id) as (_, referee):
        takebacks.ask(referee, referee.table.require_seat_of(tx.player), partial(_recall, tx, table_id))


def agree_to_takeback(tx: Transaction, table_id: str) -> None:
    with tx.editing(table_id) as (_, referee):
        takebacks.agree(referee, referee.table.require_seat_of(tx.player), partial(_recall, tx, table_id))


def refuse_takeback(tx: Transaction, table_id: str) -> None:
    with tx.editing(table_id) as (_, referee):
        takebacks.refuse(referee, referee.table.require_seat_of(tx.player))


def _recall(tx: Transaction, table_id: str, version: int) -> AnyTable:
    return fold(event_log.read(tx.session, table_id, last=version))
