"""Copies a SQLite store into PostgreSQL. It is one transaction, so a move that is killed leaves nothing."""

from collections.abc import Callable, Iterable
from typing import Any

import psycopg
from psycopg import sql
from sqlalchemy import Connection, Table, func, inspect, select, text

from tableside.core.progress import Meter, unseen
from tableside.store import revisions, sqlite_files
from tableside.store.database import Database
from tableside.store.schema import PLAYER, TABLE, metadata
from tableside.store.sqlite import SqliteDatabase

BATCH = 5000


class MoveFailed(Exception):
    pass


def move(source: SqliteDatabase, target: Database, meter: Meter = unseen) -> int:
    """Returns the number of rows. The source must be at this release's schema, and is left as it is."""
    tables = metadata.sorted_tables
    with (
        sqlite_files.stopped(source.path),
        revisions.connected(source) as old,
        revisions.connected(target) as new,
    ):
        _make_empty_tables(new)
        total = sum(old.scalar(select(func.count()).select_from(table)) or 0 for table in tables)
        copied, checked = (_counter(meter, step, total) for step in ("Copying", "Checking"))
        digests = [_copy(table, _rows(old, table, copied), new) for table in tables]
        for table, digest in zip(tables, digests, strict=True):
            if sum(map(hash, _rows(new, table, checked))) != digest:
                raise MoveFailed(f"The copy of `{table.name}` differs from the original, so it was undone.")
        new.execute(text("ANALYZE"))
        new.commit()
    return total


def _make_empty_tables(new: Connection) -> None:
    """A store that `tableside migrate` has made, and nobody has used, counts as empty."""
    refusal = MoveFailed("That database is not empty, so it was left as it is. Make a new one for the move.")
    revisions.lock_postgres(new)
    if inspect(new).get_table_names() and not inspect(new).has_table("alembic_version"):
        raise refusal
    revisions.upgrade(new)
    new.execute(text(f"LOCK TABLE {', '.join(metadata.tables)}"))
    if any(
        new.execute(select(metadata.tables[key.partition(".")[0]]).limit(1)).all() for key in (PLAYER, TABLE)
    ):
        raise refusal
    for table in metadata.tables.values():
        new.execute(table.delete())


def _rows(connection: Connection, table: Table, count: Callable[[int], None]) -> Iterable[tuple[Any, ...]]:
    for rows in connection.execute(select(table).execution_options(yield_per=BATCH)).partitions():
        yield from map(tuple, rows)
        count(len(rows))


def _copy(table: Table, rows: Iterable[tuple[Any, ...]], new: Connection) -> int:
    """Returns a digest of the rows that does not depend on their order."""
    columns = sql.SQL(", ").join(map(sql.Identifier, table.columns.keys()))
    statement = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(table.name), columns)
    driver: Any = new.connection.driver_connection
    digest = 0
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in rows:
                copy.write_row(row)
                digest += hash(row)
    except psycopg.Error as error:
        raise MoveFailed(f"`{table.name}` could not be copied, so the move was undone: {error}") from error
    return digest


def _counter(meter: Meter, step: str, total: int) -> Callable[[int], None]:
    done = 0

    def count(more: int) -> None:
        nonlocal done
        done += more
        meter(step, done, total)

    return count
