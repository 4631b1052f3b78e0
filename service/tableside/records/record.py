"""The record of a finished game: exporting it, and reading it back."""

import io
import json
import re
from contextlib import suppress

from tableside.core import Json
from tableside.core.moments import millis, timestamp
from tableside.records.contents import record_of
from tableside.store import Session
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log
from tableside.tables.views import seats_view

_ONE_LINE = re.compile(r"[^\r\n]+[\r\n]\s*")


class BadRecord(Exception):
    pass


class SeveralRecords(BadRecord):
    """A file with a record on each line, as a player's export has them."""

    def __init__(self, text: str) -> None:
        super().__init__("it holds several records, one on each line")
        self.lines = io.StringIO(text, newline=None)


def export(session: Session, stored: Stored) -> Json:
    stored.table.require_finished()
    return record_of(stored.table, event_log.read(session, stored.id), stored.seed, seats_view(stored))


def read_record(saved: bytes | str) -> Json:
    """Reads a record as other programs save it again: perhaps with 7.0 for 7, and times in a local zone."""
    try:
        record = json.loads(saved, parse_float=_number, object_hook=_with_times_in_utc)
    except UnicodeDecodeError as error:
        raise BadRecord(f"it is not Unicode text (byte {error.start}). Save it as UTF-8.") from error
    except json.JSONDecodeError as error:
        read, rest = error.doc[: error.pos].lstrip(), error.doc[error.pos :]
        if not (read or rest):
            raise BadRecord("it is empty") from error
        if error.msg == "Extra data" and _ONE_LINE.fullmatch(read) and rest.startswith("{"):
            raise SeveralRecords(error.doc) from error
        raise BadRecord(f"it is not JSON: {error}") from error
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"it is not JSON: {error}") from error
    if not isinstance(record, dict):
        raise BadRecord("it is not a game record, which is a JSON object")
    return record


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _with_times_in_utc(found: Json) -> Json:
    for field in found.keys() & {"at", "reveal_at"}:
        with suppress(TypeError, ValueError, OverflowError):
            found[field] = timestamp(millis(found[field]))
    return found
