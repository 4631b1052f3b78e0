"""What `serve` tells whoever started it."""

import sys
from collections.abc import Sequence

import click

from tableside.cli.terminal import printable, show_qr_code
from tableside.core import clock
from tableside.identity.rows.people import Player
from tableside.network import EVERY_INTERFACE, Address
from tableside.network.lasting import lasting_urls
from tableside.owners import ownership
from tableside.settings import Settings
from tableside.store import Database
from tableside.store.sqlite import SqliteDatabase


def welcome(settings: Settings, database: Database, addresses: Sequence[Address]) -> None:
    _show(addresses)
    if settings.shared_url:
        click.echo(f"\nFrom anywhere, and by invitation, it is at {settings.shared_url}")
    if settings.host in EVERY_INTERFACE:
        who = "only those who are invited can play" if settings.invited else "anybody on it can open the app"
        click.echo(f"\nIt listens on your local network: {who}.")
        click.echo("Use --host 127.0.0.1 to keep it to this computer.")
    else:
        click.echo(f"\nIt listens on {settings.host}{', and is shared' if settings.shared_url else ' only'}.")
    if isinstance(database, SqliteDatabase):
        click.echo(f"Games are kept in the folder {database.path.parent}")
    offer_owners_link(settings, database, addresses)
    click.echo("Press Ctrl-C to stop.")


def offer_owners_link(settings: Settings, database: Database, addresses: Sequence[Address]) -> None:
    """It is no QR code, or a guest might scan it. It goes to a terminal only, as all else is a log."""
    urls = [*lasting_urls(settings), *(address.url for address in addresses)]
    with database.write() as session:
        if ownership.is_in_reach(session, urls, clock.now()):
            return
        if not sys.stdout.isatty():
            click.echo("No owner of this server is signed in. `tableside admin owner` prints a link for one.")
            return
        path, owner = ownership.way_in(session, clock.now())
    click.echo(f"\n{way_in_words(owner)}\n  {addresses[0].url}{path}\n")


def way_in_words(owner: Player | None) -> str:
    does = f"signs you in as {printable(owner.name)}, its owner" if owner else "makes you its owner"
    return f"For whoever runs this server, and nobody else: this link {does}. It works once, within a day."


def show_change(addresses: Sequence[Address]) -> None:
    click.echo("\nThis computer's network has changed.")
    _show(addresses)


def _show(addresses: Sequence[Address]) -> None:
    best, *others = addresses
    click.echo(f"\nTableside is at {best.url}\n")
    show_qr_code(best.url)
    if others:
        click.echo("\nIf a phone cannot open it, try:")
        for other in others:
            click.echo(f"  {other.url} ({other.adapter})")
    sys.stdout.flush()
