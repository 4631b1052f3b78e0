"""Referees an exported game again, from its seed, its moves and their times."""

import json
from typing import Any

from msgspec.structs import replace

from tableside.core import Json, Refusal
from tableside.core.moments import millis
from tableside.games.chance import commitment
from tableside.games.registry import GAMES
from tableside.records.contents import summary
from tableside.records.record import BadRecord
from tableside.records.repeating import repeat
from tableside.tables.model.events import FORMAT
from tableside.tables.model.fold import blank
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.model.takebacks import Recall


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
    if not (isinstance(record["game"], str) and record["game"] in GAMES):
        raise BadRecord(f"this install does not know the game {_shown(record['game'])}")
    known = GAMES[record["game"]].revisions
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
    except BadRecord:
        raise
    except Exception as error:
        raise BadRecord(f"event 1 is malformed ({error!r})") from error
    return referee.table


def _check_next(table: AnyTable, seed: bytes, events: list[Any], recall: Recall) -> Referee:
    """Checks the next event, and all the events that have to follow from it."""
    number, event = table.version + 1, events[table.version]
    try:
        if not _same(event["version"], number):
            raise BadRecord(f"event {number} is missing: the next is numbered {_shown(event['version'])}")
        referee = Referee(table, seed, millis(event["at"]))
        repeat(referee, event, recall)
    except Refusal as refusal:
        raise BadRecord(f"event {number} ({event['type']}) breaks the rules: {refusal.detail}") from refusal
    except BadRecord:
        raise
    except Exception as error:
        raise BadRecord(f"event {number} is malformed ({error!r})") from error
    if not referee.events:
        raise BadRecord(f"event {number} ({event['type']}) cannot happen at that moment")
    for expected in referee.events:
        _compare(expected, events)
    return referee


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
