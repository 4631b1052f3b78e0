"""Who may undo a move, and with whose consent. docs/rules.md has the rulings."""

from collections.abc import Callable

from tableside.core import Refusal
from tableside.tables.model import growth
from tableside.tables.model.events import MovesTakenBack, TakebackAgreed, TakebackAsked, TakebackRefused
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable

Recall = Callable[[int], AnyTable]
"""Gives the table as it was at a version."""


def ask(referee: Referee, seat: int, recall: Recall, *, unwelcome: bool = False) -> None:
    """An `unwelcome` request is checked like any other, and then leaves no trace."""
    table = referee.table
    if not table.option("takebacks"):
        raise Refusal("takebacks_off", "This table does not allow takebacks.")
    table.require_playing()
    if table.seats[seat].absence:
        raise Refusal("nothing_to_take_back", "A bot is standing in for you.")
    if table.takeback and table.takeback.seat == seat:
        return
    version = _version_to_go_back_to(table, seat)
    growth.check_seat(table, seat)
    if unwelcome:
        return
    if _others(table, seat):
        referee.announce(TakebackAsked(type="takeback_asked", seat=seat))
    else:
        _undo(referee, seat, version, recall)


def agree(referee: Referee, seat: int, recall: Recall) -> None:
    referee.table.require_playing()
    if (asked := referee.table.takeback) is None:
        raise Refusal("nothing_to_take_back", "Nobody is asking to take a move back.")
    if seat in waiting_for(referee.table):
        referee.announce(TakebackAgreed(type="takeback_agreed", seat=seat))
        if not waiting_for(referee.table):
            _undo(referee, asked.seat, _version_to_go_back_to(referee.table, asked.seat), recall)


def refuse(referee: Referee, seat: int) -> None:
    """The asker withdraws, or somebody who has a say refuses."""
    table = referee.table
    table.require_playing()
    if table.takeback and not table.seats[seat].absence:
        referee.announce(TakebackRefused(type="takeback_refused", seat=seat))


def waiting_for(table: AnyTable) -> list[int]:
    asked = table.takeback
    return [seat for seat in _others(table, asked.seat) if seat not in asked.agreed] if asked else []


def may_ask(table: AnyTable, seat: int | None) -> bool:
    if seat is None or table.status != "playing" or not table.option("takebacks"):
        return False
    own = table.seats[seat]
    if own.absence or own.before_last_move is None or table.takeback or own.changes >= growth.CHANGES_A_SEAT:
        return False
    return table.is_practice or (table.last_mover == seat and not table.revealed)


def _version_to_go_back_to(table: AnyTable, seat: int) -> int:
    version = table.seats[seat].before_last_move
    if version is None or not (table.is_practice or table.last_mover == seat):
        raise Refusal("nothing_to_take_back", "You have made no move since somebody else did.")
    if table.revealed and not table.is_practice:
        raise Refusal("revealed", "That move led to a draw or a deal, so it stands.")
    return version


def _others(table: AnyTable, seat: int) -> list[int]:
    return [number for number, other in enumerate(table.seats) if number != seat and not other.level]


def _undo(referee: Referee, seat: int, version: int, recall: Recall) -> None:
    event = MovesTakenBack(type="moves_taken_back", seat=seat, to_version=version)
    referee.take_back(event, recall(version))
