"""What the events that every table has change at it."""

from collections.abc import Sequence
from typing import Any, assert_never

from msgspec.structs import replace

from tableside.core.moments import millis
from tableside.games.protocol import Setup, with_item
from tableside.tables.model.events import GameStarted, SeatHandedOver, StartPlanned, TableEvent
from tableside.tables.model.table import AnyTable, Holder, Seat, Takeback

_LAPSED: dict[str, Any] = {"takeback": None}
"""A request to take a move back does not outlast a change in who has a say."""


def table_changes(table: AnyTable, event: TableEvent, at: int) -> dict[str, Any]:
    match event["type"]:
        case "table_created":
            return _nonce(table, event["nonce"])
        case "nonce_added":
            added = table.seats[event["seat"]].nonces_added + 1
            return _nonce(table, event["nonce"]) | _seat(table, event["seat"], nonces_added=added)
        case "seat_taken":
            seat = Seat(player=event.get("player"), bot=event["bot"], bot_number=event.get("bot_number"))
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
            expelled = event.get("expelled", False)
            return _changed_seat(table, event["seat"], absence=event["reason"], expelled=expelled) | _LAPSED
        case "seat_resigned":
            absence = "left" if table.seats[event["seat"]].absence == "left" else "resigned"
            return _seat(table, event["seat"], absence=absence, resigned_at=table.version + 1) | _LAPSED
        case "seat_returned":
            # Somebody who left gets no fresh clock, or they could stall by leaving and coming back.
            clock = (
                {} if table.seats[event["seat"]].absence == "left" else _fresh_clock(table, event["seat"], at)
            )
            back = _changed_seat(table, event["seat"], absence=None, expelled=False, misses=0, acted_at=at)
            return back | clock
        case "seat_handed_over":
            clock = _fresh_clock(table, event["seat"], at) if event.get("renews_clock") else {}
            return _hand_over(table, event) | clock | _LAPSED
        case "auto_play_set":
            return _changed_seat(table, event["seat"], auto_play=event["on"])
        case "holiday_set":
            seat = _banked(table, event["seat"], at, table.waiting_since)
            return {
                "seats": with_item(
                    table.seats, event["seat"], replace(seat, holiday=(at, millis(event["until"])))
                )
            }
        case "time_given":
            since = min(table.waiting_since + event["ms"], at)
            seats = tuple(_banked(table, number, at, since) for number in range(len(table.seats)))
            return {"waiting_since": since, "time_given_at": at, "seats": seats}
        case "takeback_asked":
            return _changed_seat(table, event["seat"]) | {"takeback": Takeback(event["seat"])}
        case "takeback_agreed":
            assert table.takeback
            return {"takeback": replace(table.takeback, agreed=(*table.takeback.agreed, event["seat"]))}
        case "takeback_refused":
            return _LAPSED
        case "moves_taken_back":
            raise ValueError("a takeback needs the table that it goes back to")
        case "play_ended":
            return {"status": "scoring", "ended_by": event.get("reason", "play")}
        case "game_scored":
            return {"status": "finished", "result": event["result"], "closed_at": at}
        case "table_abandoned":
            return {"status": "abandoned", "closed_at": at} | _LAPSED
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


def _banked(table: AnyTable, number: int, at: int, waiting_since: int) -> Seat:
    """The seat with its holiday so far put to its credit, so that it outlasts a change of the rest."""
    seat = table.seats[number]
    if seat.holiday is None:
        return seat
    starts, ends = seat.holiday
    saved = table.saved_by(number) + max(0, min(ends, at) - max(starts, table.waiting_since))
    return replace(seat, holiday=(at, ends), saved=(waiting_since, saved))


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
        earlier=(*old.earlier, Holder(old.player, table.version + 1, old.has_moved)),
        has_moved=any(each.has_moved for each in old.earlier if each.player == player),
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
