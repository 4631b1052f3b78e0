"""Brings a store up to this release's schema, and refuses one that this release cannot use."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError

from tableside.store.database import Database, Unavailable
from tableside.store.migrations import misplaced_store
from tableside.store.sqlite import SqliteDatabase
from tableside.store.sqlite_lock import WriteLock

MIGRATIONS = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
QUERY = "SELECT version_num FROM alembic_version"
SQLITE_WAIT_SECONDS = 30
_MIGRATION_LOCK = 0x7AB1E


class WrongRevision(Exception):
    pass


def migrate(database: Database) -> None:
    if isinstance(database, SqliteDatabase):
        make_file(database.path)
        lock = WriteLock(database.path).held(time.monotonic() + SQLITE_WAIT_SECONDS)
        with lock, connected(database) as connection:
            connection.execute(text("PRAGMA journal_mode = WAL"))
            connection.execute(text("BEGIN IMMEDIATE"))
            upgrade(connection)
            connection.commit()
    else:
        with connected(database) as connection:
            lock_postgres(connection)
            upgrade(connection)
            connection.commit()


def lock_postgres(connection: Connection) -> None:
    """Until the transaction ends, no other process migrates."""
    connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))


def make_file(path: Path) -> None:
    if path.exists():
        return
    misplaced = misplaced_store.find(path)
    # The store holds the seeds of running games, so only its owner may read it.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if misplaced:
        misplaced_store.move(misplaced, path)
    path.touch(mode=0o600)


def require_current(database: Database) -> None:
    require_latest(known_revision(database))


def known_revision(database: Database) -> str | None:
    """The store's revision, which may be an older one than this release's."""
    if isinstance(database, SqliteDatabase) and not database.path.exists():
        raise WrongRevision(f"There is no store at {database.path}. `tableside migrate` makes one.")
    with connected(database) as connection:
        return _revision(connection)


def require_latest(revision: str | None) -> None:
    refuse_newer(revision)
    if revision != REVISIONS[-1]:
        raise WrongRevision("The store is not ready for this release. Run `tableside migrate` first.")


def upgrade(connection: Connection) -> None:
    """In the connection's own transaction."""
    if _revision(connection) == REVISIONS[-1]:
        return
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


@contextmanager
def connected(database: Database) -> Iterator[Connection]:
    patience = (
        {"timeout": SQLITE_WAIT_SECONDS} if isinstance(database, SqliteDatabase) else {"connect_timeout": 5}
    )
    try:
        with create_engine(database.url, poolclass=NullPool, connect_args=patience).connect() as connection:
            yield connection
    except DBAPIError as error:
        raise Unavailable(str(error.orig)) from error


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text(QUERY))
    refuse_newer(revision)
    return revision


def refuse_newer(revision: str | None) -> None:
    if revision is not None and revision not in REVISIONS:
        raise WrongRevision(
            f"This store was written by a newer release of Tableside (schema {revision}; this release "
            f"knows up to {REVISIONS[-1]}). Upgrade Tableside, or restore an older backup."
        )
