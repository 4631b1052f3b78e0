"""Where the embedded store lies, and how to tell one from any other file."""

import sqlite3
from contextlib import closing
from pathlib import Path

STORE = "tableside.db"
BROKER = "broker"
BACKUPS = "backups"


def store_url(folder: Path) -> str:
    return f"sqlite:///{str(folder / STORE).replace('%', '%25').replace('?', '%3F')}"


def is_backup(file: Path) -> bool:
    """Whether this is a store on which no service runs or has run."""
    schema_changes = _schema_changes(file)
    if schema_changes is None or file.with_name(f"{file.name}-wal").exists():
        return False
    # SQLite counts writing a backup as one change, while migrations make many.
    return file.name != STORE or (schema_changes == 1 and not file.with_name(BROKER).exists())


def _schema_changes(file: Path) -> int | None:
    """None if the file is not a store. It is left as it was, with nothing beside it."""
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1&mode=ro", uri=True)) as store:
            store.execute("SELECT version_num, table_id FROM alembic_version, events LIMIT 0")
            return int(store.execute("PRAGMA schema_version").fetchone()[0])
    except sqlite3.Error:
        return None
