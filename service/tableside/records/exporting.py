"""All of a player's records, one at a time."""

import time
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from tableside.core import Refusal
from tableside.records.record import export
from tableside.store import Database, archive
from tableside.store.database import Row
from tableside.tables import repository

A_PAGE = 200


def lines(database: Database, player: str, game: str | None, since: int) -> Iterator[bytes]:
    """The earliest to end comes first. No session is held while the reader takes its time."""
    last: Row = (since, "")
    while True:
        with database.read() as session:
            page = archive.played_by(session, player, game, last, A_PAGE)
        for last in page:
            line = None
            # A table that was abandoned has no record, and one may be pruned meanwhile.
            with suppress(Refusal), database.read() as session:
                record = export(session, repository.load(session, last[1]))
                line = msgspec.json.encode({"table_id": last[1], **record}) + b"\n"
            if line:
                yield line
            time.sleep(0)
        if len(page) < A_PAGE:
            return
