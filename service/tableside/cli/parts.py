"""`tableside api` and `tableside worker`: the parts of a deployment."""

import sys
from collections.abc import Sequence

import click

from tableside import logs
from tableside.cli import flags
from tableside.cli.listener import listen
from tableside.cli.supervisor import Child, die_with_parent, show_life, supervise
from tableside.settings import Settings

QUEUES = ("timers", "thinking", "notices")

_supervised = click.option("--supervised", is_flag=True, hidden=True)


@click.command()
@flags.listening
@flags.data
@_supervised
@click.option("--socket-fd", type=int, hidden=True)
def api(supervised: bool, socket_fd: int | None) -> None:
    """Run one API process, which also serves the app."""
    from tableside.cli import web

    if supervised:
        die_with_parent()
    if socket_fd is None:
        socket_fd = listen()[0].detach()
    web.run(Settings.from_environment(), socket_fd, stands_alone=not supervised)


@click.command()
@flags.data
@_supervised
@click.option("--queue", type=click.Choice(QUEUES), help="Run this queue alone.  [default: all three]")
def worker(supervised: bool, queue: str | None) -> None:
    """Run the Celery workers: bot turns, timers, scoring and notices."""
    from tableside.cli.opening import (
        leave_store_whole,
        require_extra,
        require_usable_store,
        require_writable_broker,
    )

    settings = Settings.from_environment()
    logs.configure(settings.log_level)
    if supervised:
        die_with_parent()
    else:
        require_usable_store(settings)
        require_writable_broker(settings)
    if settings.broker_url:
        require_extra("redis", "redis")
    if not supervised or queue is None:
        supervise(workers([queue] if queue else QUEUES))
        leave_store_whole(settings)
        return
    from tableside_workers import app

    sys.exit(app.run(queue, show_life))


def workers(queues: Sequence[str] = QUEUES) -> list[Child]:
    return [Child("worker", "--queue", queue) for queue in queues]
