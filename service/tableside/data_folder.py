"""Where the embedded store lies, and how to tell one from any other file."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

STORE = "tableside.db"
BROKER = "broker"


def store_url(folder: Path) -> str:
    path = _misplaced_store(folder) or folder / STORE
    return f"sqlite:///{str(path).replace('%', '%25').replace('?', '%3F')}"


def _misplaced_store(folder: Path) -> Path | None:
    """The first release read the path as a URL: `games?` kept its store in a file `games`."""
    proper = folder / STORE
    misread = Path(unquote(str(proper).partition("?")[0]))
    if misread == proper or proper.exists():
        return None
    # A new folder `My%20Games` has no claim to the store of a folder `My Games` that is in use.
    is_anothers = not folder.exists() and (misread.parent / BROKER).is_dir()
    return misread if not is_anothers and _read_store(misread, "SELECT 1") else None


def is_backup(file: Path) -> bool:
    """Whether this is a store on which no service runs or has run."""
    schema_changes = _read_store(file, "PRAGMA schema_version")
    if schema_changes is None or file.with_name(f"{file.name}-wal").exists():
        return False
    # SQLite counts writing a backup as one change, while migrations make many.
    return file.name != STORE or (schema_changes == 1 and not file.with_name(BROKER).exists())


def _read_store(file: Path, query: str) -> int | None:
    """None if the file is not a store. It is left as it was, with nothing beside it."""
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1&mode=ro", uri=True)) as store:
            store.execute("SELECT version_num, table_id FROM alembic_version, events LIMIT 0")
            return int(store.execute(query).fetchone()[0])
    except sqlite3.Error:
        return None
