"""Leaving a seat, standing in for it, and coming back to it."""

from tableside.core import Refusal
from tableside.store.transaction import Transaction
from tableside.tables import admission, powers
from tableside.tables.model import growth
from tableside.tables.model.events import (
    Absence,
    AutoPlaySet,
    HostChanged,
    SeatHandedOver,
    SeatLeft,
    SeatReturned,
    StandInStarted,
    TableAbandoned,
)
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable, Seat
from tableside.tables.repository import Stored
from tableside.tables.transactions import editing_table


def vacate(tx: Transaction, table_id: str, number: int, seen: int | None = None) -> None:
    """A player leaves, or is removed. In play the seat stays theirs, and a bot stands in."""
    with editing_table(tx, table_id) as (stored, referee):
        table = referee.table
        if seen is not None and not table.seats_version <= seen <= table.version:
            raise Refusal(
                "stale_version", "The seats have changed since you saw them.", version=table.version
            )
        player = table.require_seat(number).player
        leaving = player is not None and player == tx.actor.player
        if not leaving:
            powers.require_say_over(stored, tx.actor, number, tx.now)
            if table.status == "lobby":
                admission.bar(tx, stored, player)
        _vacate(stored, referee, number, leaving)


def _vacate(stored: Stored, referee: Referee, number: int, leaving: bool, expelled: bool = False) -> None:
    table = referee.table
    seat = table.seats[number]
    if table.status == "lobby":
        pass_host_on(stored, referee, number)
        referee.announce(SeatLeft(type="seat_left", seat=number))
        deserted = (
            table.host is not None and seat.player == table.host and not _persons(stored, referee.table)
        )
    else:
        table.require_playing()
        if seat.bot or seat.absence == "left" or (seat.absence and not leaving):
            return
        if not leaving:
            growth.check_seat(table, number)
        reason: Absence = "left" if leaving else "removed"
        started = StandInStarted(type="stand_in_started", seat=number, reason=reason)
        if expelled and not (table.live or seat.absence):
            started["expelled"] = True
        referee.announce(started)
        if leaving:
            pass_host_on(stored, referee, number)
        # Whoever had their seat handed over has not left, and may yet take it back.
        deserted = not referee.table.people and not any(seat.former_player for seat in table.seats)
    if deserted:
        referee.announce(TableAbandoned(type="table_abandoned", reason="left"))


def return_to(tx: Transaction, table_id: str, number: int) -> None:
    with editing_table(tx, table_id) as (stored, referee):
        table, player = referee.table, tx.player
        seat = table.require_seat(number)
        handed_over = seat.former_player == player and table.seat_of(player) is None
        if not handed_over:
            _require_own(referee, player, number)
        table.require_playing()
        refuse_if_resigned(seat)
        if handed_over:
            hand_over(referee, number, player)
        elif seat.absence:
            if seat.absence == "left":
                growth.check_seat(table, number)
            referee.announce(SeatReturned(type="seat_returned", seat=number))
        # A host who was the last to leave had nobody to hand over to.
        if (host_seat := referee.table.host_seat) is not None and host_seat not in referee.table.people:
            pass_host_on(stored, referee, host_seat)


def set_auto_play(tx: Transaction, table_id: str, number: int, on: bool) -> None:
    with editing_table(tx, table_id) as (_, referee):
        seat = referee.table.require_seat(number)
        _require_own(referee, tx.player, number)
        if referee.table.status != "lobby":
            referee.table.require_playing()
        if seat.auto_play != on:
            growth.check_seat(referee.table, number)
            referee.announce(AutoPlaySet(type="auto_play_set", seat=number, on=on))


def leave_for_good(tx: Transaction, table_id: str, player: str, *, expelled: bool = False) -> None:
    with editing_table(tx, table_id) as (stored, referee):
        table, seat = referee.table, referee.table.seat_of(player)
        if seat is not None and table.status in ("lobby", "playing"):
            _vacate(stored, referee, seat, leaving=True, expelled=expelled)
        elif table.host == player and table.status == "lobby" and not _persons(stored, table):
            referee.announce(TableAbandoned(type="table_abandoned", reason="left"))
        elif table.host == player and table.people and not table.over:
            heirs = _persons(stored, table) or table.people
            referee.announce(HostChanged(type="host_changed", seat=heirs[0]))


def hand_over(referee: Referee, number: int, player: str) -> None:
    back = referee.table.seats[number].former_player == player
    referee.announce(
        SeatHandedOver(
            type="seat_handed_over", seat=number, player=player, taken_back=back, renews_clock=True
        )
    )


def pass_host_on(stored: Stored, referee: Referee, number: int) -> None:
    table = referee.table
    others = set(_persons(stored, table)) - {number} or set(table.people) - {number}
    if table.host is not None and table.seats[number].player == table.host and others:
        heir = min(others, key=lambda seat: (table.seats[seat].absence is not None, seat < number, seat))
        referee.announce(HostChanged(type="host_changed", seat=heir))


def _persons(stored: Stored, table: AnyTable) -> list[int]:
    """`table.people` without the programs. One that became host would never start, nor ever be away."""
    programs = {player.id for player in stored.people.values() if player.program}
    return [seat for seat in table.people if table.seats[seat].player not in programs]


def refuse_if_resigned(seat: Seat) -> None:
    if seat.resigned_at:
        raise Refusal("resigned", "That seat has resigned, which is final.")


def _require_own(referee: Referee, player: str, number: int) -> None:
    if referee.table.seats[number].player != player:
        raise Refusal("not_your_seat", "That seat is not yours.")
