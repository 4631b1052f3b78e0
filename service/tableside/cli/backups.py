"""`tableside backup`, `restore` and `move-store`: copying the whole store."""

import os
from dataclasses import replace
from pathlib import Path

import click

from tableside import data_folder
from tableside.cli import flags
from tableside.cli.opening import opened_store, require_writable
from tableside.cli.progress import progress_bar, show_step
from tableside.cli.upkeep import report_faults
from tableside.operating import backups, restoring, upkeep
from tableside.settings import PREFIX, Settings
from tableside.store import revisions, sqlite_files
from tableside.store.sqlite import SqliteDatabase


@click.command()
@flags.data
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy a running SQLite store to FILE, and check the copy. Only an earlier backup is replaced."""
    with opened_store(Settings.from_environment()) as database:
        revisions.known_revision(database)
        if isinstance(database, SqliteDatabase):
            _require_room_for_backup(file.resolve(), database.path.resolve())
        backups.save(database, file.resolve())
    click.echo(f"Saved {file}.")


@click.command()
@flags.data
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Do not ask.")
def restore(file: Path, yes: bool) -> None:
    """Put the backup FILE in place of a stopped store, and keep what was there."""
    with opened_store(Settings.from_environment()) as database:
        if not isinstance(database, SqliteDatabase):
            raise click.ClickException("This store is PostgreSQL. Restore it with pg_restore.")
        require_writable(database)
        restoring.require_restorable(file, database.path)
        if database.path.exists() and not yes:
            question = f"Go back to {file}? The games in {database.path} are set aside."
            click.confirm(question, abort=True, err=True)
        kept = restoring.restore(file, database.path, show_step())
    if kept:
        click.echo(f"What was there is kept as {kept}")
    click.echo(f"Restored {file}. Start Tableside again.")


@click.command("move-store")
@flags.data
@click.argument("url")
def move_store(url: str) -> None:
    """Copy a stopped SQLite store into the empty PostgreSQL database at URL, and check it."""
    if not url.startswith(("postgresql:", "postgresql+", "postgres:")):
        raise click.ClickException("The URL must start with postgresql://")
    settings = Settings.from_environment()
    if not settings.database_url.startswith("sqlite"):
        raise click.ClickException(
            f"The store is PostgreSQL already. Unset {PREFIX}DATABASE_URL for the move."
        )
    with opened_store(settings) as source:
        assert isinstance(source, SqliteDatabase)
        revisions.known_revision(source)
        sqlite_files.require_stopped(source.path)
        upkeep.upgrade(source, progress_bar("Upgrading tables"))
    with opened_store(replace(settings, database_url=url)) as target:
        from tableside.store import moving  # It imports psycopg, which only the postgres extra installs.

        try:
            rows = moving.move(source, target, show_step())
        except moving.MoveFailed as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"Copied {rows:,} rows. {source.path} is kept. Set {PREFIX}DATABASE_URL to use the copy.")
        click.echo("PostgreSQL gets no automatic backups, so schedule pg_dump.")
        report_faults(target)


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
