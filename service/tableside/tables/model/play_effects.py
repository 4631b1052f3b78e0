"""What a game's own events, and undoing them, change at its table."""

from typing import Any

from msgspec.structs import replace

from tableside.core import Json
from tableside.games.protocol import By, with_item
from tableside.tables.model.table import AnyTable


def game_changes(table: AnyTable, event: Json, at: int) -> dict[str, Any]:
    rules, before = table.rules, table.state
    state = rules.evolve(before, event)
    changes: dict[str, Any] = {"state": state}
    # In a race, one seat's move gives the others no more time.
    same_race = rules.is_racing(before) and rules.turn(before) == rules.turn(state)
    if not same_race or event["type"] in rules.outage_events:
        changes["waiting_since"] = at
    if handicaps := rules.handicaps_after(event):
        changes["handicaps_ms"] = tuple(handicaps)
    if by := event.get("by"):
        changes |= _move(table, event["seat"], by, at)
    if event["type"] in rules.revealing_events:
        changes["revealed"] = True
    return changes


def undo_changes(table: AnyTable, asker: int, earlier: AnyTable, at: int) -> dict[str, Any]:
    """Only the play goes back. Who sits where, and what they have set, stay as they are."""
    seats = tuple(
        replace(
            seat,
            moves=was.moves,
            stand_in_moves=was.stand_in_moves,
            before_last_move=was.before_last_move,
            changes=seat.changes + (number == asker and not table.takeback),
        )
        for number, (seat, was) in enumerate(zip(table.seats, earlier.seats, strict=True))
    )
    return {
        "state": earlier.state,
        "last_mover": earlier.last_mover,
        "revealed": earlier.revealed,
        "seats": seats,
        "waiting_since": at,
        "missed": None,
        "takeback": None,
        "undone_alone": table.is_practice,
    }


def _move(table: AnyTable, number: int, by: By, at: int) -> dict[str, Any]:
    seat = table.seats[number]
    missed = (table.rules.turn(table.state), number) if by == "deadline" else None
    changes: dict[str, Any] = {"moves": table.moves + 1, "missed": missed, "takeback": None}
    own: dict[str, Any] = {"moves": seat.moves + 1}
    if by == "player":
        own |= {"misses": 0, "acted_at": at, "has_moved": True}
        # Two moves of one moment came in one request, and are one move.
        if (table.last_mover, seat.acted_at) != (number, at):
            own["before_last_move"] = table.version
            changes |= {"last_mover": number, "revealed": False}
    # An only move that is made for the player goes with their own move before it.
    elif by != "auto" or table.last_mover != number:
        changes["last_mover"] = None
    if by == "bot" and not (seat.bot or seat.expelled):
        own["stand_in_moves"] = seat.stand_in_moves + 1
    if missed and missed != table.missed:
        own["misses"] = seat.misses + 1
    return {**changes, "seats": with_item(table.seats, number, replace(seat, **own))}
