"""Has the referee repeat the action behind a recorded event, unless it was not allowed at that point."""

import json
from collections.abc import Callable
from typing import cast, get_args

from tableside.core import Json, Refusal
from tableside.tables.model import takebacks
from tableside.tables.model.events import Absence, TableEvent, is_table_event
from tableside.tables.model.referee import Referee
from tableside.tables.model.takebacks import Recall

# What people did about their seats is taken as recorded, provided that the moment allowed it.
_ALLOWED_IN = {
    "seat_taken": ("lobby",),
    "nonce_added": ("lobby",),
    "seat_left": ("lobby",),
    "host_shared": ("lobby",),
    "host_changed": ("lobby", "playing", "scoring"),
    "auto_play_set": ("lobby", "playing"),
    "stand_in_started": ("playing",),
    "holiday_set": ("playing",),
    "seat_returned": ("playing",),
    "seat_handed_over": ("playing",),
}


# These are made again, so that the rules judge them.
_CHOICES: dict[str, Callable[[Referee, int, Recall], None]] = {
    "seat_resigned": lambda referee, seat, _: referee.resign(seat),
    "takeback_asked": takebacks.ask,
    "moves_taken_back": takebacks.ask,
    "takeback_agreed": takebacks.agree,
    "takeback_refused": lambda referee, seat, _: takebacks.refuse(referee, seat),
}


def repeat(referee: Referee, event: Json, recall: Recall) -> None:
    table, kind = referee.table, event["type"]
    if kind == "game_started" and table.status == "lobby":
        first_seat = None if event["first_seat_drawn"] else event["first_seat"]
        referee.start(first_seat, event["handicaps_ms"] if table.rules.has.handicaps else None)
    elif kind == "start_planned" and table.status == "lobby":
        referee.check_plan(event["first_seat"], event["handicaps_ms"])
        referee.announce(cast(TableEvent, event))
    elif kind == "time_given":
        referee.give_time(event["ms"])
    elif kind in _CHOICES:
        if event["seat"] in range(len(table.seats)) and not table.seats[event["seat"]].bot:
            _CHOICES[kind](referee, event["seat"], recall)
    elif kind == "game_scored" and table.status == "scoring":
        referee.score()
    elif is_table_event({**event}):
        last_seat = len(table.seats) - 1
        fits = event.get("seat") in range(last_seat + 1)
        if kind == "seat_taken":
            fits = event["seat"] == last_seat + 1 < table.rules.max_players
        if kind in ("seat_returned", "seat_handed_over"):
            fits = fits and not table.seats[event["seat"]].resigned_at
        if kind == "stand_in_started":
            fits = fits and event["reason"] in get_args(Absence)
        if fits and table.status in _ALLOWED_IN.get(kind, ()):
            referee.announce(cast(TableEvent, event))
    elif table.status != "playing":
        return
    elif move := table.rules.move_of(event):
        _repeat_move(referee, event, move)
    elif kind in table.rules.outage_events:
        referee.excuse(event["seat"])
    elif event.get("by") == "deadline":
        if table.is_overdue(event["seat"], referee.now):
            referee.forfeit(event["seat"])
    else:
        referee.run_timer()


def _repeat_move(referee: Referee, event: Json, move: Json) -> None:
    table, seat, by = referee.table, event["seat"], event["by"]
    if seat in table.to_act:
        plausible = {
            "bot": bool(table.seats[seat].level),
            "player": not table.seats[seat].level,
            "auto": table.seats[seat].auto_play,
            "deadline": table.is_overdue(seat, referee.now),
        }
        if not plausible.get(by):
            raise Refusal("not_your_turn", f"It cannot have been made by {json.dumps(by)[:40]}.")
    referee.move(seat, move, by)
    if not table.rules.is_legal(table.state, seat, move):
        raise Refusal("invalid_request", "There is no such move.")
