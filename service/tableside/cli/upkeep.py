"""`tableside migrate` and `check`: looking after the store."""

import sys

import click

from tableside.cli import flags
from tableside.cli.opening import opened_store, require_writable
from tableside.cli.progress import progress_bar
from tableside.operating import upkeep
from tableside.settings import Settings
from tableside.store import Database, revisions


@click.command()
@flags.data
@click.option("--no-backup", is_flag=True, help="Go on without the backup that comes first.")
def migrate(no_backup: bool) -> None:
    """Make the store, or bring it up to this release."""
    with opened_store(Settings.from_environment()) as database:
        require_writable(database)
        upkeep.upgrade(database, progress_bar("Upgrading tables"), back_up=not no_backup)
    click.echo(f"The store is at schema {revisions.REVISIONS[-1]}.")


@click.command()
@flags.data
@click.option("--rebuild", is_flag=True, help="First make snapshots, standings and ladders afresh.")
def check(rebuild: bool) -> None:
    """Check the store's file, and compare tables, standings and ladders with the logs.

    It is safe while the service runs.
    """
    with opened_store(Settings.from_environment()) as database:
        revisions.require_current(database)
        if damage := database.damage():
            raise click.ClickException("\n".join(["The store's file is damaged. Restore a backup.", *damage]))
        if rebuild:
            upkeep.rebuild(database, progress_bar("Rebuilding tables"))
        report_faults(database)


def report_faults(database: Database) -> None:
    checked, faults = len(upkeep.table_ids(database)), 0
    for fault in upkeep.faults(database, progress_bar("Checking tables")):
        faults += 1
        click.echo(fault, err=True)
    click.echo(f"Tables checked: {checked}. Faults: {faults}.")
    sys.exit(1 if faults else 0)
