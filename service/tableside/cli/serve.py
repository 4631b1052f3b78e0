"""`tableside serve`: everything on one machine."""

import os
import socket
import sys
from collections.abc import Sequence

import click

from tableside import logs
from tableside.cli import flags, sharing, web
from tableside.cli.listener import listen
from tableside.cli.opening import leave_store_whole, opened_store, require_usable_broker, require_writable
from tableside.cli.progress import progress_bar
from tableside.cli.supervisor import Child, supervise
from tableside.cli.welcome import offer_owners_link, show_change, welcome
from tableside.cli.worker import workers
from tableside.network import Address, Addresses, last_run
from tableside.operating import upkeep
from tableside.settings import PREFIX, Settings


@click.command()
@flags.listening
@flags.data
@flags.share
def serve(share: bool) -> None:
    """Run the whole service, and show where to point the phones."""
    # A line for each request would scroll the QR code away.
    os.environ.setdefault(f"{PREFIX}LOG_LEVEL", "warning")
    listener, settings = listen()
    logs.configure(settings.log_level)
    if share:
        with sharing.tunnel(settings) as tunnel:
            _serve([listener, tunnel.listener], tunnel.funnel)
    else:
        _serve([listener])


def _serve(listeners: list[socket.socket], *others: Child) -> None:
    settings = Settings.from_environment()
    addresses = Addresses(settings)
    # In a child, or the API would inherit psycopg, which must be imported after gevent has patched.
    if Child("upgrade", _get_ready, settings, addresses.all).run_once():
        sys.exit(1)
    last_run.note(settings)

    def follow_network() -> None:
        if addresses.refresh():
            Child("network", _show_change, settings, addresses.all).run_once()

    supervise([*others, Child("api", web.run, listeners), *workers()], follow_network)
    leave_store_whole(settings)


def _get_ready(settings: Settings, addresses: Sequence[Address]) -> None:
    with opened_store(settings) as database:
        require_writable(database)
        require_usable_broker(settings)
        upkeep.upgrade(database, progress_bar("Upgrading tables"))
        # The socket is already listening, so a phone that is quicker than the API waits rather than fails.
        welcome(settings, database, addresses)


def _show_change(settings: Settings, addresses: Sequence[Address]) -> None:
    show_change(addresses)
    with opened_store(settings) as database:
        offer_owners_link(settings, database, addresses)
