"""All of a player's records, one at a time."""

import logging
from collections.abc import Iterator

import msgspec

from tableside.core import Refusal
from tableside.records.record import export
from tableside.store import Database
from tableside.store.database import Row
from tableside.store.pacing import cooperatively
from tableside.tables import repository
from tableside.tables.rows import archive

log = logging.getLogger(__name__)
A_PAGE = 200


def lines(database: Database, player: str, game: str | None, since: int) -> Iterator[bytes]:
    """The earliest to end comes first. No session is held while the reader takes its time."""
    last: Row = (since, "")
    while True:
        with database.read() as session:
            page = archive.played_by(session, player, game, last, A_PAGE)
        for last in cooperatively(page):
            if line := _line(database, last[1]):
                yield line
        if len(page) < A_PAGE:
            return


def _line(database: Database, table_id: str) -> bytes | None:
    try:
        with database.read() as session, repository.confined(table_id):
            record = export(session, repository.load(session, table_id))
    except Refusal:
        return None  # A table that was abandoned has no record, and one may be pruned meanwhile.
    except repository.Unreadable:
        log.exception("A table is left out of an export", extra={"fields": {"table": table_id}})
        return None
    return msgspec.json.encode({"table_id": table_id, **record}) + b"\n"
