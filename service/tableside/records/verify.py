"""Referees an exported game again, from its seed, its moves and their times."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast, get_args

from tableside.core import Json, Refusal
from tableside.core.moments import millis
from tableside.games import GAMES, REVISIONS
from tableside.games.chance import commitment
from tableside.records.record import BadRecord, summary
from tableside.tables.model import takebacks
from tableside.tables.model.events import FORMAT, Absence, TableEvent, is_table_event
from tableside.tables.model.fold import blank
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.model.takebacks import Recall
from tableside.tables.repository import DAMAGE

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


def verify(record: Json) -> AnyTable:
    """Returns the finished table, or raises BadRecord naming the first thing that is wrong."""
    return referee_again(record)[0]


def referee_again(record: Json) -> tuple[AnyTable, list[Json]]:
    """Also returns the events as the referee writes them: a record may spell them in other ways."""
    seed, events = _check_cover(record)
    table = _open(events[0], seed, record)
    history: dict[int, AnyTable] = {}
    written = events[:1]
    while table.version < len(events):
        history[table.version] = table
        referee = _check_next(table, seed, events, history.__getitem__)
        table = referee.table
        written += referee.events
    if table.status != "finished":
        raise BadRecord(f"event {table.version + 1} is missing: the record stops before the game is scored")
    for field, expected in summary(table).items():
        if not _same(record.get(field), expected):
            raise BadRecord(f"its `{field}` is not what its events give, which is {_shown(expected)}")
    _check_seats(record.get("seats"), table)
    return table, written


def _check_seats(listed: Any, table: AnyTable) -> None:
    """Names can change and are not in the log, so they cannot be checked."""
    expected = [[number, seat.bot] for number, seat in enumerate(table.seats)]
    readable = isinstance(listed, list) and all(isinstance(seat, dict) for seat in listed)
    if not readable or not _same([[seat.get("seat"), seat.get("bot")] for seat in listed], expected):
        raise BadRecord("its `seats` is not what its events give")


def _check_cover(record: Json) -> tuple[bytes, list[Any]]:
    for field in ("format", "game", "rules_revision", "seed", "events"):
        if field not in record:
            raise BadRecord(f"it is not a game record: it has no `{field}`")
    if not _same(record["format"], FORMAT):
        raise BadRecord(f"its format is {_shown(record['format'])}, and this release reads format {FORMAT}")
    known = [revision for game, revision in REVISIONS if game == record["game"]]
    if not known:
        raise BadRecord(f"this release does not know the game {_shown(record['game'])}")
    if not any(_same(record["rules_revision"], revision) for revision in known):
        revision, listed = _shown(record["rules_revision"]), ", ".join(map(str, sorted(known)))
        raise BadRecord(f"it names revision {revision} of the rules, and this release has {listed}")
    if not isinstance(record["events"], list) or not record["events"]:
        raise BadRecord("its `events` are not a list of events")
    try:
        return bytes.fromhex(record["seed"]), record["events"]
    except (TypeError, ValueError) as error:
        raise BadRecord("its `seed` is not hexadecimal") from error


def _open(created: Any, seed: bytes, record: Json) -> AnyTable:
    try:
        if (created["type"], created["version"]) != ("table_created", 1) or created["game"] not in GAMES:
            raise BadRecord("event 1 is not the making of a table")
        if not _same(created["format"], FORMAT):
            raise BadRecord("event 1 (table_created) names another format than the record")
        if created["commitment"] != commitment(seed):
            raise BadRecord("event 1 (table_created) commits to another seed than the record gives")
        if created["game"] != record["game"]:
            raise BadRecord(f"its `game` is not what its events give, which is {_shown(created['game'])}")
        referee = Referee(
            replace(blank(created), revision=record["rules_revision"]), seed, millis(created["at"])
        )
        referee.announce(created)
    except (*DAMAGE, ArithmeticError) as error:
        raise BadRecord(f"event 1 is malformed ({error!r})") from error
    return referee.table


def _check_next(table: AnyTable, seed: bytes, events: list[Any], recall: Recall) -> Referee:
    """Checks the next event, and all the events that have to follow from it."""
    number, event = table.version + 1, events[table.version]
    try:
        if not _same(event["version"], number):
            raise BadRecord(f"event {number} is missing: the next is numbered {_shown(event['version'])}")
        referee = Referee(table, seed, millis(event["at"]))
        _repeat(referee, event, recall)
    except Refusal as refusal:
        raise BadRecord(f"event {number} ({event['type']}) breaks the rules: {refusal.detail}") from refusal
    except (*DAMAGE, ArithmeticError) as error:
        raise BadRecord(f"event {number} is malformed ({error!r})") from error
    if not referee.events:
        raise BadRecord(f"event {number} ({event['type']}) cannot happen at that moment")
    for expected in referee.events:
        _compare(expected, events)
    return referee


def _repeat(referee: Referee, event: Json, recall: Recall) -> None:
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
            raise Refusal("not_your_turn", f"It cannot have been made by {_shown(by)}.")
    referee.move(seat, move, by)
    listed = {field: value for field, value in move.items() if field != "reaction_ms"}
    if listed not in table.rules.legal_moves(table.state, seat) or (move.get("reaction_ms") or 0) < 0:
        raise Refusal("invalid_request", "There is no such move.")


def _compare(expected: Json, events: list[Any]) -> None:
    name = f"event {expected['version']} ({expected['type']})"
    if expected["version"] > len(events) or not isinstance(recorded := events[expected["version"] - 1], dict):
        raise BadRecord(f"{name} is missing")
    for field in {**expected, **recorded}:
        if not _same(recorded.get(field), expected.get(field)):
            raise BadRecord(
                f"{name} has {field} {_shown(recorded.get(field))}, "
                f"but the seed and the rules give {_shown(expected.get(field))}"
            )


def _same(recorded: Any, expected: Any) -> bool:
    """Equality as JSON has it, where true is not 1."""
    if isinstance(expected, dict) and isinstance(recorded, dict):
        return recorded.keys() == expected.keys() and all(_same(recorded[k], expected[k]) for k in expected)
    if isinstance(expected, list) and isinstance(recorded, list):
        return len(recorded) == len(expected) and all(map(_same, recorded, expected))
    return bool(recorded == expected) and isinstance(recorded, bool) == isinstance(expected, bool)


def _shown(value: Any) -> str:
    text = json.dumps(value)
    return text if len(text) <= 200 else f"{text[:200]}..."
