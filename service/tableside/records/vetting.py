"""Checks an uploaded record more strictly than `verify` does, since it is to be stored and shown."""

from contextlib import suppress

import msgspec

from tableside.bots import LEVELS
from tableside.core import Json
from tableside.core.moments import millis
from tableside.games.protocol import LONGEST_HANDICAP_MS
from tableside.records.record import BadRecord
from tableside.records.verify import referee_again
from tableside.tables.model import growth
from tableside.tables.model.events import SHAPES
from tableside.tables.schemas import options

MOST_EVENTS = 10_000
_HIGHEST_BOT_NUMBER = 10_000
_LATEST = millis("3000-01-01T00:00:00Z")
"""A deadline that is counted from a later time might fall after the last year that can be written."""


def vetted(record: Json) -> Json:
    """The record with its events as the referee writes them. Raises BadRecord."""
    events = record.get("events")
    if isinstance(events, list):
        if len(events) > MOST_EVENTS:
            raise BadRecord(f"it has more than {MOST_EVENTS} events")
        record["events"] = [_own_fields(number, event) for number, event in enumerate(events, 1)]
    _, written = referee_again(record)
    for event in written:
        if millis(event.get("until") or event["at"]) > _LATEST:
            raise BadRecord(f"event {event['version']} ({event['type']}) is dated in the far future")
    return {**record, "events": written}


def _own_fields(number: int, event: Json) -> Json:
    """`verify` takes what people did about their seats as recorded, so here it is held to its shape."""
    with suppress(KeyError, TypeError):
        shape = SHAPES[event["type"]]
        try:
            own = {
                **msgspec.convert({**event, "player": ""}, shape),
                "version": event["version"],
                "at": event["at"],
            }
            msgspec.json.encode(own)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadRecord(f"event {number} ({event['type']}) is malformed ({error})") from error
        if fault := _fault_in(own):
            raise BadRecord(f"event {number} ({event['type']}) {fault}")
        own.pop("player", None)
        return own
    return event


def _fault_in(event: Json) -> str | None:
    if event["type"] == "table_created" and (fault := options.fault_in(event["game"], event["options"])):
        return f"has options that no table takes ({fault})"
    if event.get("bot") not in (None, *LEVELS):
        return "names no level of bot"
    if not 0 <= event.get("bot_number", 0) <= _HIGHEST_BOT_NUMBER:
        return "has a number that no bot takes"
    if len(event.get("nonce") or "") > growth.LONGEST_NONCE or (
        event.get("nonce") and event["version"] > growth.LOBBY_EVENTS
    ):
        return "has a nonce that no table takes"
    if not all(0 <= ms <= LONGEST_HANDICAP_MS for ms in event.get("handicaps_ms") or ()):
        return "has a handicap that no table takes"
    return None
