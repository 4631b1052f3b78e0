"""How each event changes a table. Nothing here judges: the log is history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from tableside.core import Json
from tableside.core.moments import millis
from tableside.games.protocol import Setup, with_item
from tableside.tables.model.events import (
    By,
    GameStarted,
    SeatHandedOver,
    StartPlanned,
    TableEvent,
    is_table_event,
)
from tableside.tables.model.table import AnyTable, Seat, Table


def fold(events: Sequence[Json]) -> AnyTable:
    return fold_onto(blank(events[0]), events)


def fold_onto(table: AnyTable, events: Sequence[Json]) -> AnyTable:
    for event in events:
        table = evolve(table, event, millis(event["at"]))
    return table


def standing_events(events: Sequence[Json]) -> list[Json]:
    """The log without the moves that were taken back, nor what followed from them."""
    return list(events)


def blank(created: Json) -> AnyTable:
    """The table that its first event is applied to."""
    return Table(created["game"], created["options"], created["commitment"], host=created.get("player"))


def evolve(table: AnyTable, event: Json, at: int) -> AnyTable:
    version = event["version"]
    changes = _table_changes(table, event, at) if is_table_event(event) else _game_changes(table, event, at)
    return replace(table, version=version, last_at=at, **changes)


def _game_changes(table: AnyTable, event: Json, at: int) -> dict[str, Any]:
    rules, before = table.rules, table.state
    state = rules.evolve(before, event)
    changes: dict[str, Any] = {"state": state}
    # In a race, one seat's move gives the others no more time.
    if not (rules.is_racing(before) and rules.turn(before) == rules.turn(state)):
        changes["waiting_since"] = at
    if handicaps := event.get("next_handicaps_ms"):
        changes["handicaps_ms"] = tuple(handicaps)
    if by := event.get("by"):
        changes |= _move(table, event["seat"], by, at)
    return changes


def _move(table: AnyTable, number: int, by: By, at: int) -> dict[str, Any]:
    seat = table.seats[number]
    missed = (table.rules.turn(table.state), number) if by == "deadline" else None
    counts: dict[str, Any] = {"moves": seat.moves + 1}
    if by == "player":
        counts |= {"misses": 0, "acted_at": at}
    elif by == "bot" and not seat.bot:
        counts["stand_in_moves"] = seat.stand_in_moves + 1
    elif missed and missed != table.missed:
        counts["misses"] = seat.misses + 1
    return {"moves": table.moves + 1, "missed": missed, **_seat(table, number, **counts)}


def _table_changes(table: AnyTable, event: TableEvent, at: int) -> dict[str, Any]:
    match event["type"]:
        case "table_created":
            return _nonce(table, event["nonce"])
        case "nonce_added":
            added = table.seats[event["seat"]].nonces_added + 1
            return _nonce(table, event["nonce"]) | _seat(table, event["seat"], nonces_added=added)
        case "seat_taken":
            seat = Seat(player=event.get("player"), bot=event["bot"])
            return _reseated(table, (*table.seats, seat)) | _nonce(table, event["nonce"])
        case "seat_left":
            return _reseated(table, table.seats[: event["seat"]] + table.seats[event["seat"] + 1 :])
        case "host_changed":
            return {"host": table.seats[event["seat"]].player}
        case "host_shared":
            return _seat(table, event["seat"], co_host=True)
        case "start_planned":
            return {"seats": _planned(table.seats, event)}
        case "game_started":
            return _start(replace(table, revision=event["rules_revision"]), event, at)
        case "stand_in_started":
            return _changed_seat(table, event["seat"], absence=event["reason"])
        case "seat_returned":
            # Were the clock renewed for somebody who had left, that would be a way to stall.
            clock = (
                {} if table.seats[event["seat"]].absence == "left" else _fresh_clock(table, event["seat"], at)
            )
            return _changed_seat(table, event["seat"], absence=None, misses=0, acted_at=at) | clock
        case "seat_handed_over":
            clock = _fresh_clock(table, event["seat"], at) if event.get("renews_clock") else {}
            return _hand_over(table, event) | clock
        case "auto_play_set":
            return _changed_seat(table, event["seat"], auto_play=event["on"])
        case "time_given":
            return {"waiting_since": min(table.waiting_since + event["ms"], at), "time_given_at": at}
        case "play_ended":
            return {"status": "scoring"}
        case "game_scored":
            return {"status": "finished", "result": event["result"], "closed_at": at}
        case "table_abandoned":
            return {"status": "abandoned", "closed_at": at}
        case "rematch_made":
            return {"rematch_id": event["table_id"]}
        case _:
            assert_never(event)


def _planned(seats: Sequence[Seat], plan: StartPlanned) -> tuple[Seat, ...]:
    handicaps = plan["handicaps_ms"] or [0] * len(seats)
    return tuple(
        replace(seat, goes_first=number == plan["first_seat"], handicap_ms=handicaps[number])
        for number, seat in enumerate(seats)
    )


def _start(table: AnyTable, event: GameStarted, at: int) -> dict[str, Any]:
    handicaps = tuple(event["handicaps_ms"])
    return {
        "status": "playing",
        "revision": table.revision,
        "state": table.rules.initial(Setup(event["players"], event["first_seat"], table.options, handicaps)),
        "handicaps_ms": handicaps,
        "waiting_since": at,
    }


def _fresh_clock(table: AnyTable, number: int, at: int) -> dict[str, Any]:
    owed = number in table.to_act and not table.rules.is_racing(table.state)
    return {"waiting_since": at, "missed": None} if owed else {}


def _hand_over(table: AnyTable, event: SeatHandedOver) -> dict[str, Any]:
    old, player = table.seats[event["seat"]], event.get("player")
    seat = replace(
        old,
        player=player,
        absence=None,
        misses=0,
        auto_play=False,
        co_host=False,
        # However often a seat is handed on, it is its first player who may take it back.
        former_player=None if event["taken_back"] else old.former_player or old.player,
        covered_by_host=player == table.host,
        changes=old.changes + 1,
    )
    host = player if table.host == old.player and not old.covered_by_host else table.host
    return _reseated(table, with_item(table.seats, event["seat"], seat)) | {"host": host}


def _reseated(table: AnyTable, seats: tuple[Seat, ...]) -> dict[str, Any]:
    return {"seats": seats, "seats_version": table.version + 1}


def _changed_seat(table: AnyTable, number: int, **changes: Any) -> dict[str, Any]:
    return _seat(table, number, changes=table.seats[number].changes + (table.status != "lobby"), **changes)


def _seat(table: AnyTable, number: int, **changes: Any) -> dict[str, Any]:
    return {"seats": with_item(table.seats, number, replace(table.seats[number], **changes))}


def _nonce(table: AnyTable, nonce: str | None) -> dict[str, Any]:
    return {} if nonce is None else {"nonces": (*table.nonces, nonce)}
