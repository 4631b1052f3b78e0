"""How each event changes a table. Nothing here judges: the log is history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from tableside.core import Json
from tableside.core.moments import millis
from tableside.games.protocol import Setup, with_item
from tableside.tables.model.events import StartPlanned, TableEvent, is_table_event
from tableside.tables.model.table import AnyTable, Seat, Table


def fold(events: Sequence[Json]) -> AnyTable:
    table = blank(events[0])
    for event in events:
        table = evolve(table, event, millis(event["at"]))
    return table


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
    if by := event.get("by"):
        changes["moves"] = table.moves + 1
        seat = event["seat"]
        misses = table.seats[seat].misses
        if by == "deadline" or (by == "player" and misses):
            changes |= _seat(table, seat, misses=misses + 1 if by == "deadline" else 0)
    return changes


def _table_changes(table: AnyTable, event: TableEvent, at: int) -> dict[str, Any]:
    match event["type"]:
        case "table_created":
            return _nonce(table, event["nonce"])
        case "nonce_added":
            added = table.seats[event["seat"]].nonces_added + 1
            return _nonce(table, event["nonce"]) | _seat(table, event["seat"], nonces_added=added)
        case "seat_taken":
            seat = Seat(player=event.get("player"), bot=event["bot"])
            return {"seats": (*table.seats, seat), **_nonce(table, event["nonce"])}
        case "seat_left":
            return {"seats": table.seats[: event["seat"]] + table.seats[event["seat"] + 1 :]}
        case "host_changed":
            return {"host": table.seats[event["seat"]].player}
        case "start_planned":
            return {"seats": _planned(table.seats, event)}
        case "game_started":
            handicaps = tuple(event["handicaps_ms"])
            state = table.rules.initial(
                Setup(event["players"], event["first_seat"], table.options, handicaps)
            )
            return {"status": "playing", "state": state, "handicaps_ms": handicaps, "waiting_since": at}
        case "stand_in_started":
            return _seat(table, event["seat"], absence=event["reason"])
        case "seat_returned":
            return _seat(table, event["seat"], absence=None, misses=0) | _fresh_clock(
                table, event["seat"], at
            )
        case "seat_handed_over":
            return _hand_over(table, event["seat"], event.get("player"), event["taken_back"])
        case "auto_play_set":
            return _seat(table, event["seat"], auto_play=event["on"])
        case "play_ended":
            return {"status": "scoring"}
        case "game_scored":
            return {"status": "finished", "result": event["result"]}
        case "table_abandoned":
            return {"status": "abandoned"}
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


def _fresh_clock(table: AnyTable, number: int, at: int) -> dict[str, Any]:
    """A returning player gets their full time, unless they had left: that would be a way to stall."""
    owed = number in table.to_act and table.seats[number].absence != "left"
    return {"waiting_since": at} if owed and not table.rules.is_racing(table.state) else {}


def _hand_over(table: AnyTable, number: int, player: str | None, taken_back: bool) -> dict[str, Any]:
    old = table.seats[number]
    # However often a seat is handed on, it is its first player who may take it back.
    former_player = None if taken_back else old.former_player or old.player
    seat = Seat(
        player, handicap_ms=old.handicap_ms, former_player=former_player, covered_by_host=player == table.host
    )
    host = player if table.host == old.player and not old.covered_by_host else table.host
    return {"seats": with_item(table.seats, number, seat), "host": host}


def _seat(table: AnyTable, number: int, **changes: Any) -> dict[str, Any]:
    return {"seats": with_item(table.seats, number, replace(table.seats[number], **changes))}


def _nonce(table: AnyTable, nonce: str | None) -> dict[str, Any]:
    return {} if nonce is None else {"nonces": (*table.nonces, nonce)}
