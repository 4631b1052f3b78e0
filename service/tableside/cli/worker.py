"""`tableside worker`."""

import sys
from collections.abc import Sequence

import click

from tableside import logs
from tableside.cli import flags
from tableside.cli.opening import leave_store_whole, require_usable_broker, require_usable_store
from tableside.cli.supervisor import Child, show_life, supervise
from tableside.jobs.kind import QUEUES
from tableside.settings import Settings
from tableside_workers import app


@click.command()
@flags.data
@click.option("--queue", type=click.Choice(QUEUES), help="Run this queue alone.  [default: all three]")
def worker(queue: str | None) -> None:
    """Run the Celery workers: bot turns, timers, scoring and notices."""
    settings = Settings.from_environment()
    logs.configure(settings.log_level)
    require_usable_store(settings)
    require_usable_broker(settings)
    supervise(workers([queue] if queue else QUEUES))
    leave_store_whole(settings)


def workers(queues: Sequence[str] = QUEUES) -> list[Child]:
    app.preload()
    return [Child(queue, _work, queue) for queue in queues]


def _work(queue: str) -> None:
    sys.exit(app.run(queue, show_life))
