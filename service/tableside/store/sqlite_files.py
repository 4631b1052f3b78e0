"""SQLite stores as files: copying one with a check, and taking one over from a service that has stopped."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tableside.core.progress import Meter, unseen
from tableside.store.database import Unavailable
from tableside.store.sqlite import BUSY_SECONDS, damage_in
from tableside.store.sqlite_lock import WriteLock

PAGES_A_STEP = 2000


class InUse(Exception):
    pass


def log_of(store: Path) -> Path:
    return Path(f"{store}-wal")


def size(store: Path) -> int:
    return sum(file.stat().st_size for file in (store, log_of(store)) if file.exists())


def _read(file: Path) -> closing[sqlite3.Connection]:
    """It leaves nothing beside a lone file, which may lie on a read-only disk."""
    lone = "" if log_of(file).exists() else "&immutable=1"
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro{lone}", uri=True))


def revision(file: Path) -> str | None:
    """None if the file is not a store."""
    try:
        with _read(file) as store:
            store.execute("SELECT table_id FROM events LIMIT 0")
            found: str = store.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
            return found
    except sqlite3.Error:
        return None


def damage(file: Path) -> list[str]:
    return damage_in(lambda: _read(file))


def copy(file: Path, target: Path, meter: Meter = unseen) -> None:
    """For a store that nobody writes to. What its write-ahead log holds comes along."""
    try:
        with _read(file) as source, closing(sqlite3.connect(target)) as duplicate:
            source.backup(
                duplicate,
                pages=PAGES_A_STEP,
                progress=lambda _, left, total: meter("Copying", total - left, total),
            )
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from error


def put_in_place(draft: Path, target: Path) -> None:
    """In one step, which a power cut does not undo."""
    _sync(draft)
    draft.replace(target)
    _sync(target.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def stopped(store: Path) -> Iterator[None]:
    """Requires that nothing has the store open, and keeps every writer out meanwhile."""
    require_stopped(store)
    with WriteLock(store).held(time.monotonic() + BUSY_SECONDS):
        yield


def require_stopped(store: Path) -> None:
    """Afterwards a sound store is all in its own file, as closing the last connection empties the log."""
    try:
        with closing(sqlite3.connect(f"{store.as_uri()}?mode=rw", uri=True, timeout=0.5)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        # Any other error is that of a store which is missing or damaged, and which nobody can be using.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise InUse(f"The store at {store} is in use. Stop Tableside first.") from error
