"""Giving one seat to another device, for a phone that has died."""

from tableside.core import Refusal
from tableside.identity.rows import people, sightings
from tableside.identity.rows.sightings import Sighting
from tableside.players import transfers
from tableside.players.rows import tickets
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables import admission, powers
from tableside.tables.group import SEAT_TAKERS
from tableside.tables.model import growth
from tableside.tables.seats import hand_over, refuse_if_resigned
from tableside.tables.transactions import editing_table


def offer(tx: Transaction, table_id: str, number: int, token: str) -> tuple[str, int | None]:
    """Issues the code with which another device takes one seat."""
    with editing_table(tx, table_id) as (stored, _):
        table = stored.table
        seat = table.require_seat(number)
        if table.live:
            powers.require_say_over(stored, tx.actor, number, tx.now)
        table.require_playing()
        refuse_if_resigned(seat)
        if seat.bot or not table.live:
            raise Refusal("cannot_hand_over", "Only a person's seat at a live table can be handed over.")
        growth.check_seat(table, number)
    return transfers.issue(tx.session, transfers.HANDOVER, f"{table_id}/{number}", token, tx.now)


def is_handover_code(session: Session, typed: str, now: int) -> bool:
    return transfers.is_good(session, typed, transfers.HANDOVER, now)


def accept(tx: Transaction, code: str) -> str:
    """Returns the table's id."""
    subject = transfers.find(tx.session, code, (transfers.HANDOVER,), tx.now).subject
    table_id, _, seat_number = subject.partition("/")
    for welcome in tx.session.features[SEAT_TAKERS]:
        welcome(tx, table_id, int(seat_number))
    with editing_table(tx, table_id) as (stored, referee):
        # It may have been used or replaced while the table's lock was awaited.
        ticket = transfers.find(tx.session, code, (transfers.HANDOVER,), tx.now)
        table, number = referee.table, int(seat_number)
        table.require_playing()
        if table.seat_of(tx.player) is not None:
            raise Refusal("already_seated", "You already have a seat at this table.")
        refuse_if_resigned(table.seats[number])
        admission.require_admitted(tx, stored)
        if table.seats[number].acted_at > transfers.issued_at(ticket):
            raise Refusal("unknown_code", "That code has lapsed, as the seat's player is back.")
        hand_over(referee, number, tx.player)
    # The seat may make them host. This URL names no table, so note by hand that they are there.
    phone = people.find(tx.session, [tx.player])[tx.player].phone
    sightings.save(tx.session, {Sighting(phone, table_id): tx.now})
    tickets.drop(tx.session, ticket.kind, subject)
    return table_id
