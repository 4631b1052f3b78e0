"""What `serve` tells whoever started it."""

import sys
from collections.abc import Sequence
from contextlib import suppress

import click
import segno

from tableside.network import EVERY_INTERFACE, Address
from tableside.settings import Settings
from tableside.store import Database
from tableside.store.sqlite import SqliteDatabase


def welcome(settings: Settings, database: Database, addresses: Sequence[Address]) -> None:
    _show(addresses)
    if settings.host in EVERY_INTERFACE:
        click.echo("\nIt listens on your local network: anybody on it can open the app.")
        click.echo("Use --host 127.0.0.1 to keep it to this computer.")
    else:
        click.echo(f"\nIt listens on {settings.host} only.")
    if isinstance(database, SqliteDatabase):
        click.echo(f"Games are kept in the folder {database.path.parent}")
    click.echo("Press Ctrl-C to stop.")


def show_change(addresses: Sequence[Address]) -> None:
    click.echo("\nThis computer's network has changed.")
    _show(addresses)


def _show(addresses: Sequence[Address]) -> None:
    best, *others = addresses
    click.echo(f"\nTableside is at {best.url}\n")
    with suppress(UnicodeEncodeError):
        segno.make_qr(best.url, error="l").terminal(sys.stdout, compact=True, border=2)
    if others:
        click.echo("\nIf a phone cannot open it, try:")
        for other in others:
            click.echo(f"  {other.url} ({other.adapter})")
    sys.stdout.flush()
