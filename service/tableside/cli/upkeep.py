"""`tableside migrate`, `check` and `backup`: looking after the store."""

import os
import sys
import tempfile
from pathlib import Path

import click

from tableside import data_folder
from tableside.cli import flags
from tableside.cli.opening import opened_store, require_writable
from tableside.cli.progress import progress_bar
from tableside.operating import upkeep
from tableside.settings import Settings
from tableside.store import revisions
from tableside.store.sqlite import SqliteDatabase


@click.command()
@flags.data
def migrate() -> None:
    """Make the store, or bring it up to this release."""
    with opened_store(Settings.from_environment()) as database:
        require_writable(database)
        upkeep.upgrade(database, progress_bar("Upgrading tables"))
    click.echo(f"The store is at schema {revisions.REVISIONS[-1]}.")


@click.command()
@flags.data
@click.option("--rebuild", is_flag=True, help="First make snapshots, standings and ladders afresh.")
def check(rebuild: bool) -> None:
    """Check the store's file, and compare tables, standings and ladders with the logs.

    It is safe while the service runs.
    """
    faults = 0
    with opened_store(Settings.from_environment()) as database:
        revisions.require_current(database)
        if damage := database.damage():
            raise click.ClickException("\n".join(["The store's file is damaged. Restore a backup.", *damage]))
        if rebuild:
            upkeep.rebuild(database, progress_bar("Rebuilding tables"))
        checked = len(upkeep.table_ids(database))
        for fault in upkeep.faults(database, progress_bar("Checking tables")):
            faults += 1
            click.echo(fault, err=True)
    click.echo(f"Tables checked: {checked}. Faults: {faults}.")
    sys.exit(1 if faults else 0)


@click.command()
@flags.data
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy a running SQLite store to FILE. Only an earlier backup is replaced.

    To restore it, stop the service and put FILE in an empty data folder as tableside.db.
    """
    with opened_store(Settings.from_environment()) as database:
        revisions.known_revision(database)
        if not isinstance(database, SqliteDatabase):
            raise click.ClickException("This store is PostgreSQL. Back it up with pg_dump.")
        target = file.resolve()
        _require_room_for_backup(target, database.path.resolve())
        # An earlier backup of that name stays whole until the new one is.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, target.name)
            draft.touch(mode=0o600)
            database.copy_to(draft)
            draft.replace(target)
    click.echo(f"Saved {file}.")


def _require_room_for_backup(file: Path, store: Path) -> None:
    if str(file) in (f"{store}-wal", f"{store}-shm") or (file.exists() and file.samefile(store)):
        raise click.ClickException(f"{file} is the store itself.")
    # An empty file, such as mktemp makes, has nothing to lose.
    if file.exists() and not (file.is_file() and (file.stat().st_size == 0 or data_folder.is_backup(file))):
        raise click.ClickException(
            f"{file} is not an earlier backup, so it was left as it is. Choose another name."
        )
    if not os.access(file.parent, os.W_OK):
        raise click.ClickException(f"Cannot write to {file.parent}: there is no such folder, or no right to.")
