"""The Celery app, and running one queue's worker."""

import gc
import logging
import multiprocessing
import os
import sys
import tempfile
import warnings
from typing import Any

from celery import Celery, signals
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from celery.worker import state
from celery.worker.consumer import Consumer

from tableside import logs
from tableside.tables.due.schedule import TIMERS
from tableside_workers import context, embedded_broker, tasks
from tableside_workers.queues import QUEUES
from tableside_workers.sweep import Sweep

log = logging.getLogger(__name__)
RECONNECT_SECONDS = 1

# The database knows what is due and hands lost work out again, so the broker need promise nothing.
_CELERY: dict[str, Any] = {
    "task_ignore_result": True,
    "task_publish_retry": False,
    "worker_prefetch_multiplier": 1,
    "worker_enable_remote_control": False,
    "worker_enable_prefetch_count_reduction": False,
    "worker_redirect_stdouts": False,
    "worker_consumer": f"{__name__}:PersistentConsumer",
    "broker_connection_retry_on_startup": True,
    "broker_channel_error_retry": True,
}
_REDIS: dict[str, Any] = {
    "socket_timeout": 3,
    "socket_connect_timeout": 2,
    "socket_keepalive": True,
    # The sweep does its own retrying.
    "max_retries": 0,
}


class PersistentConsumer(Consumer):  # type: ignore[misc]
    def ensure_connected(self, conn: Any) -> Any:
        """Tries at a steady pace. Celery backs off to 30 s, and games would stand still for that long."""
        reported = False

        def report_once(error: Exception, _: float) -> None:
            nonlocal reported
            if not reported:
                log.warning("The broker is down, and the worker keeps trying: %s", error)
            reported = True

        conn.ensure_connection(
            report_once,
            interval_start=RECONNECT_SECONDS,
            interval_step=0,
            interval_max=RECONNECT_SECONDS,
            callback=state.maybe_shutdown,
        )
        return conn


def create_app(queue: str) -> Celery:
    settings = context.settings()
    app = Celery("tableside")
    app.conf.update(_CELERY)
    if settings.broker_url:
        app.conf.update(broker_url=settings.broker_url, broker_transport_options=_REDIS)
    else:
        app.conf.update(embedded_broker.configuration(settings.data, QUEUES[queue].poll_seconds))
    for task in tasks.ALL:
        app.task(task, name=task.__name__)
    return app


def run(queue: str) -> int:
    """Runs until it is told to stop. The worker of the timers also runs the sweep."""
    app, shape = create_app(queue), QUEUES[queue]
    os.nice(shape.niceness)
    _log_as_we_do()
    # The pool would make a temporary folder and leave it behind. It deletes the files in it at once.
    multiprocessing.current_process()._config["tempdir"] = tempfile.gettempdir()  # type: ignore[attr-defined]
    if queue == TIMERS:
        sweep = Sweep(app, context.database())
        signals.worker_ready.connect(lambda **_: sweep.start(), weak=False)
    worker = app.Worker(
        hostname=f"{queue}-{os.getpid()}@%h",
        queues=[queue],
        pool_cls=shape.pool,
        concurrency=shape.concurrency,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    # What is loaded by now lives for ever. Collecting it would stall timers, and slow the exit.
    gc.freeze()
    worker.start()
    return int(worker.exitcode or 0)


def _log_as_we_do() -> None:
    def configure(**_: Any) -> None:
        logs.configure(context.settings().log_level)
        # The pool's logger does not pass its records up.
        logging.getLogger("multiprocessing").handlers = list(logging.root.handlers)

    signals.setup_logging.connect(configure, weak=False)
    # Celery announces its shutdown on standard output, in no log format.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # These warnings are for tasks that are unpickled, or acknowledged late. Ours are neither.
    for category in (SecurityWarning, CPendingDeprecationWarning):
        warnings.filterwarnings("ignore", category=category)
