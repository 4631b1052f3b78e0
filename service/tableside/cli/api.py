"""`tableside api`. It imports no store: see `Web.load`."""

import click

from tableside.cli import flags, web
from tableside.cli.listener import listen


@click.command()
@flags.listening
@flags.data
def api() -> None:
    """Run one API process, which also serves the app."""
    web.run([listen()[0]], stands_alone=True)
