"""Opens the store for a command, and reports what is wrong with it in plain words."""

import importlib.util
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import click
from sqlalchemy.exc import ArgumentError

from tableside import app, data_folder, store
from tableside.operating.backups import BackupFailed
from tableside.settings import Settings
from tableside.store import revisions, sqlite_files
from tableside.store.sqlite import SqliteDatabase

OLDEST_SQLITE = (3, 35)


@contextmanager
def opened_store(settings: Settings) -> Iterator[store.Database]:
    if settings.database_url.startswith("sqlite"):
        _require_recent_sqlite()
    else:
        require_extra("psycopg", "postgres")
    try:
        database = app.connect(settings.database_url)
    except (ArgumentError, ValueError) as error:
        raise click.ClickException("TABLESIDE_DATABASE_URL is not a valid database URL.") from error
    try:
        with closing(database):
            yield database
    except (revisions.WrongRevision, sqlite_files.InUse, BackupFailed) as error:
        raise click.ClickException(str(error)) from error
    except (store.Unavailable, OSError) as error:
        raise click.ClickException(f"Cannot use the store at {database.url}: {error}") from error


def require_usable_store(settings: Settings) -> None:
    """A database that is down is no reason not to start: it may come back."""
    with opened_store(settings) as database, suppress(store.Unavailable):
        require_writable(database)
        revisions.require_current(database)


def leave_store_whole(settings: Settings) -> None:
    """For a service that has stopped: its SQLite file then holds everything, and can be copied alone."""
    with opened_store(settings) as database:
        if isinstance(database, SqliteDatabase) and Path(database.path).exists():
            try:
                database.checkpoint()
            except store.Unavailable as error:
                click.echo(f"The latest games are still in {database.path}-wal: {error}.", err=True)


def require_writable(database: store.Database) -> None:
    if isinstance(database, SqliteDatabase):
        _require_writable(*(Path(f"{database.path}{ending}") for ending in ("", "-wal", "-shm")))


def require_usable_broker(settings: Settings) -> None:
    if settings.broker_url:
        require_extra("redis", "redis")
    else:
        broker = settings.data / data_folder.BROKER
        _require_writable(broker, *broker.glob("*"))


def _require_writable(*paths: Path) -> None:
    for path in paths:
        # For a path that does not exist yet, the nearest folder above it must be writable.
        there = next(found for found in (path, *path.parents) if os.path.lexists(found))
        if not os.access(there, os.W_OK):
            raise click.ClickException(
                f"Cannot keep games: {there} is read-only for you. "
                "Make it writable, or choose another folder with --data."
            )


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise click.ClickException(
            f"Tableside needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, and this Python has "
            f"{sqlite3.sqlite_version}. Use a Python that is built with a newer one, or PostgreSQL."
        )


def require_extra(module: str, extra: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise click.ClickException(
            f'This needs the "{extra}" extra. In the checkout: pip install ".[{extra}]"'
        )
