"""Makes a large embedded store by copying the rows of a few finished games.

A copy has players of its own. Its ids are the original's with another beginning, and copies are written
in the order of those beginnings, so that SQLite only ever appends to its indexes.
"""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.speed.connection import BenchmarkError
from tableside import app
from tableside.core.codes import new_id
from tableside.tables import repository
from tableside.tables.rows import event_log

STORE_FILE = "tableside.db"
BYTES_A_TABLE = 60_000
BEGINNING = 12
MARK = "§"
ONE_COPY_IN = {"players": 1, "devices": 1, "tables": 1, "members": 1, "events": 1, "receipts": 10}
"""Receipts of idempotency keys expire, so only the recent games of a real store have them."""


def fill(originals: Path, data: Path, tables: int) -> None:
    if shutil.disk_usage(originals).free < tables * BYTES_A_TABLE:
        needed = f"{tables * BYTES_A_TABLE / 1e9:.1f} GB"
        raise BenchmarkError(f"Storing {tables:,} tables needs {needed}. Point TMPDIR at a disk with room.")
    shutil.copytree(originals, data)
    with closing(sqlite3.connect(data / STORE_FILE)) as database:
        database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY"
        )
        games = _games_by_id(database)
        count = len(set(games.values()))
        beginnings = sorted(new_id()[:BEGINNING] for _ in range(tables - count))
        database.execute("CREATE TEMP TABLE copies (number INTEGER PRIMARY KEY, beginning, original)")
        copies = ((number, beginning, number // 10 % count) for number, beginning in enumerate(beginnings))
        database.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies)
        for table, one_in in ONE_COPY_IN.items():
            _copy_rows(database, table, _marked_rows(database, table, games), one_in)
        database.commit()
        database.execute("PRAGMA journal_mode = WAL")
    # Otherwise the kernel would be writing all this out during the measurement.
    os.sync()
    _check(data)


def _games_by_id(database: sqlite3.Connection) -> dict[str, int]:
    """Which game each table id, player id and token hash belongs to."""
    games: dict[str, int] = {}
    numbers: dict[str, int] = {}
    query = "SELECT table_id, player_id, token_hash FROM members JOIN devices USING (player_id)"
    for ids in database.execute(query):
        games |= dict.fromkeys(ids, numbers.setdefault(ids[0], len(numbers)))
    return games


def _marked_rows(database: sqlite3.Connection, table: str, games: dict[str, int]) -> list[list[Any]]:
    """Each row after its game's number, with a mark in place of the beginning of every id."""
    ids = re.compile("|".join(games))

    def marked(value: Any) -> Any:
        return ids.sub(lambda found: MARK + found[0][BEGINNING:], value) if isinstance(value, str) else value

    rows = database.execute(f"SELECT * FROM {table}")
    return [[games[ids.findall(repr(row))[0]], *map(marked, row)] for row in rows]


def _copy_rows(database: sqlite3.Connection, table: str, rows: list[list[Any]], one_in: int) -> None:
    names = [f"column_{place}" for place in range(len(rows[0]) - 1)]
    database.execute(f"CREATE TEMP TABLE marked (original, {', '.join(names)})")
    database.execute("CREATE INDEX by_original ON marked (original)")
    database.executemany(f"INSERT INTO marked VALUES (?{', ?' * len(names)})", rows)
    values = [
        f"replace({name}, '{MARK}', beginning)" if any(MARK in str(row[place]) for row in rows) else name
        for place, name in enumerate(names, start=1)
    ]
    database.execute(
        f"INSERT INTO {table} SELECT {', '.join(values)} "
        f"FROM copies CROSS JOIN marked USING (original) WHERE number % {one_in} = 0"
    )
    database.execute("DROP TABLE marked")


def _check(data: Path) -> None:
    """The product's own code must read a sample of the copies as finished games."""
    with closing(app.connect(f"sqlite:///{data / STORE_FILE}")) as database, database.read() as session:
        for table_id in list(event_log.all_ids(session))[::500]:
            table = repository.load(session, table_id, from_log=True).table
            if table.status != "finished" or table != repository.load(session, table_id).table:
                raise BenchmarkError(f"The copy {table_id} is not a finished game that agrees with its log.")
