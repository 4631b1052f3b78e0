"""The Celery app, and running one queue's worker."""

import gc
import importlib
import os
import ssl
import sys
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

import certifi
from billiard import get_start_method
from celery import Celery, signals
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning

from tableside.jobs.kind import TIMERS
from tableside_workers import autoscaler, consumer, context, embedded_broker, tasks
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
    "worker_autoscaler": f"{autoscaler.__name__}:RestingAutoscaler",
    "worker_consumer": f"{consumer.__name__}:PersistentConsumer",
    # A spawned process imports everything afresh, which on a busy machine takes longer than Celery's 4 s.
    "worker_proc_alive_timeout": 60,
    "broker_connection_retry_on_startup": True,
    "broker_channel_error_retry": True,
}
_REDIS: dict[str, Any] = {
    # A connection can die without a word. One that has been silent for a second is asked, and then given up.
    "health_check_interval": 1,
    "socket_timeout": 2,
    "socket_connect_timeout": 2,
    "socket_keepalive": True,
    # The sweep does its own retrying.
    "max_retries": 0,
}
# kombu by itself takes any certificate. Some builds of Python cannot see the system's authorities.
_TLS = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True, "ssl_ca_certs": certifi.where()}
_SHARED_MODULES = (
    "billiard.sharedctypes",
    "celery.app.amqp",
    "celery.app.control",
    "celery.app.log",
    "celery.apps.worker",
    "celery.backends.base",
    "celery.concurrency.prefork",
    "celery.concurrency.thread",
    "celery.events",
    "celery.worker.autoscale",
    "celery.worker.components",
    "celery.worker.consumer.delayed_delivery",
    "celery.worker.strategy",
    "cffi.cparser",  # Each process of a pool makes one system call through it.
)


def create_app() -> Celery:
    settings = context.settings()
    app = Celery("tableside", fixups=[])
    app.conf.update(_CELERY)
    if settings.broker_url:
        app.conf.update(broker_url=settings.broker_url, broker_transport_options=_REDIS)
        if settings.broker_url.lower().startswith("rediss"):
            app.conf.update(broker_use_ssl=_TLS)
    else:
        app.conf.update(embedded_broker.configuration(settings.data))
    return app


@cache
def preload() -> Celery:
    """Does what every worker would do first, so that the forks of this process share the memory."""
    for name in _SHARED_MODULES:
        importlib.import_module(name)
    app = create_app()
    app.finalize()
    return app


def run(queue: str, show_life: Callable[[], None]) -> int:
    """Runs until it is told to stop, and calls `show_life` each second. The timers' worker also sweeps."""
    app, shape = preload(), QUEUES[queue]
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
        # A fork takes milliseconds. Spawning takes seconds, for which no bot should wait.
        autoscale=(shape.concurrency, 1)
        if shape.pool == "prefork" and get_start_method() == "fork"
        else None,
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
