"""The Celery app, and running one queue's worker."""

import gc
import os
import ssl
import sys
import warnings
from collections.abc import Callable
from typing import Any

import certifi
from celery import Celery, signals
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning

from tableside.jobs.kind import TIMERS
from tableside_workers import consumer, context, embedded_broker, tasks
from tableside_workers.queues import QUEUES
from tableside_workers.sweep import Sweep

# The database knows what is due and hands lost work out again, so the broker need promise nothing.
_CELERY: dict[str, Any] = {
    "imports": [tasks.__name__],
    "task_ignore_result": True,
    "task_publish_retry": False,
    "worker_prefetch_multiplier": 1,
    "worker_enable_remote_control": False,
    "worker_enable_prefetch_count_reduction": False,
    "worker_redirect_stdouts": False,
    "worker_consumer": f"{consumer.__name__}:PersistentConsumer",
    # A spawned process imports everything afresh, which on a busy machine takes longer than Celery's 4 s.
    "worker_proc_alive_timeout": 60,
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
# kombu by itself takes any certificate. Some builds of Python cannot see the system's authorities.
_TLS = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True, "ssl_ca_certs": certifi.where()}


def create_app() -> Celery:
    settings = context.settings()
    app = Celery("tableside")
    app.conf.update(_CELERY)
    if settings.broker_url:
        app.conf.update(broker_url=settings.broker_url, broker_transport_options=_REDIS)
        if settings.broker_url.lower().startswith("rediss"):
            app.conf.update(broker_use_ssl=_TLS)
    else:
        app.conf.update(embedded_broker.configuration(settings.data))
    return app


def run(queue: str, show_life: Callable[[], None]) -> int:
    """Runs until it is told to stop, and calls `show_life` each second. The timers' worker also sweeps."""
    app, shape = create_app(), QUEUES[queue]
    app.conf.update(show_life=show_life, stall_seconds=shape.stall_seconds)
    os.nice(shape.niceness)
    _keep_quiet()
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


def _keep_quiet() -> None:
    # Celery announces its shutdown on standard output, in no log format.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # These warnings are for tasks that are unpickled, or acknowledged late. Ours are neither.
    for category in (SecurityWarning, CPendingDeprecationWarning):
        warnings.filterwarnings("ignore", category=category)
