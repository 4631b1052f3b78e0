"""`tableside serve`: everything on one machine."""

import os
import sys
from contextlib import suppress

import click
import segno

from tableside import logs
from tableside.cli import flags
from tableside.cli.listener import listen
from tableside.cli.opening import (
    leave_store_whole,
    opened_store,
    require_extra,
    require_writable,
    require_writable_broker,
)
from tableside.cli.parts import workers
from tableside.cli.progress import progress_bar
from tableside.cli.supervisor import Child, supervise
from tableside.network import EVERY_INTERFACE, Addresses
from tableside.operating import upkeep
from tableside.settings import PREFIX, Settings
from tableside.store import Database
from tableside.store.sqlite import SqliteDatabase


@click.command()
@flags.listening
@flags.data
def serve() -> None:
    """Run the whole service, and show where to point the phones."""
    # A line for each request would scroll the QR code away.
    os.environ.setdefault(f"{PREFIX}LOG_LEVEL", "warning")
    listener, settings = listen()
    logs.configure(settings.log_level)
    if settings.broker_url:
        require_extra("redis", "redis")
    with opened_store(settings) as database:
        require_writable(database)
        require_writable_broker(settings)
        upkeep.upgrade(database, progress_bar("Upgrading tables"))
    # The socket is already listening, so a phone that is quicker than the API waits rather than fails.
    _welcome(settings, database)
    socket_fd = listener.fileno()
    supervise([Child("api", "--socket-fd", str(socket_fd), keep_fds=[socket_fd]), *workers()])
    leave_store_whole(settings)


def _welcome(settings: Settings, database: Database) -> None:
    _show(Addresses(settings, on_change=_show_change))
    if settings.host in EVERY_INTERFACE:
        click.echo("\nIt listens on your local network: anybody on it can open the app.")
        click.echo("Use --host 127.0.0.1 to keep it to this computer.")
    else:
        click.echo(f"\nIt listens on {settings.host} only.")
    if isinstance(database, SqliteDatabase):
        click.echo(f"Games are kept in the folder {database.path.parent}")
    click.echo("Press Ctrl-C to stop.")


def _show_change(addresses: Addresses) -> None:
    click.echo("\nThis computer's network has changed.")
    _show(addresses)


def _show(addresses: Addresses) -> None:
    best, *others = addresses.all
    click.echo(f"\nTableside is at {best.url}\n")
    with suppress(UnicodeEncodeError):
        segno.make_qr(best.url, error="l").terminal(sys.stdout, compact=True, border=2)
    if others:
        click.echo("\nIf a phone cannot open it, try:")
        for other in others:
            click.echo(f"  {other.url} ({other.adapter})")
    sys.stdout.flush()
