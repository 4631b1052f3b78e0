"""Comes before the schema's steps. The first release read the data folder's path as a URL, and so kept the
store of `games?` in a file `games`, and that of `My%20Games` in the folder `My Games`."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

from tableside.store.database import Unavailable


def find(proper: Path) -> Path | None:
    """For a store that is not where it should be, before its folder is made."""
    misread = Path(unquote(str(proper).partition("?")[0]))
    # A new folder `My%20Games` has no claim to the store of a folder `My Games` that is in use.
    if misread == proper or (_is_in_a_data_folder(misread) and not proper.parent.exists()):
        return None
    try:
        with closing(_open(misread)) as store:
            store.execute("SELECT version_num, table_id FROM alembic_version, events LIMIT 0")
    except sqlite3.Error:
        return None
    return misread


def move(misplaced: Path, proper: Path) -> None:
    """Through a copy, which takes the write-ahead log along. A store of two folders stays in both."""
    draft = proper.with_name(f"{proper.name}.draft")
    draft.touch(mode=0o600)
    try:
        with closing(_open(misplaced)) as source, closing(_open(draft)) as copy:
            source.backup(copy)
    except sqlite3.Error as error:
        raise Unavailable(f"it cannot be moved there from {misplaced}: {error}") from error
    draft.replace(proper)
    if not _is_in_a_data_folder(misplaced):
        for ending in ("", "-wal", "-shm"):
            Path(f"{misplaced}{ending}").unlink(missing_ok=True)


def _open(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True)


def _is_in_a_data_folder(store: Path) -> bool:
    return (store.parent / "broker").is_dir()
