"""The Celery tasks. A pool process that is spawned, as on macOS, knows only what this module sets up."""

import logging
from contextlib import suppress
from typing import Any

from celery import Task, shared_task, signals
from celery.worker import state
from celery.worker.request import Request

from tableside import logs
from tableside.app import FEATURES
from tableside.core import clock
from tableside.jobs import heartbeats
from tableside.jobs.kind import CHORES, JOBS, THINKING, Job
from tableside.store import Unavailable, expiry
from tableside_workers.context import database, settings
from tableside_workers.queues import QUEUES
from tableside_workers.search_slots import Search, has_room

KINDS = {kind.name: kind for kind in FEATURES[JOBS]}


@shared_task(name="run_job", bind=True)  # type: ignore[untyped-decorator]
def run_job(self: Task, kind: str, key: list[Any], owner: str | None, sent_at: int) -> None:
    clock.not_before(sent_at)
    job = Job(database(), settings(), hurried=not self.request.get("long_search"))
    KINDS[kind].run(job, tuple(key))


@shared_task(name="show_life")  # type: ignore[untyped-decorator]
def show_life(queue: str, sent_at: int) -> None:
    clock.not_before(sent_at)
    with suppress(Unavailable), database().write() as session:
        heartbeats.record(session, queue, clock.now())


@shared_task(name="forget_expired")  # type: ignore[untyped-decorator]
def forget_expired() -> None:
    with suppress(Unavailable):
        expiry.forget_expired(database(), clock.now())


@shared_task(name="do_chores")  # type: ignore[untyped-decorator]
def do_chores() -> None:
    for chore in FEATURES[CHORES]:
        chore(database())


@signals.task_received.connect  # type: ignore[untyped-decorator]
def _allow_long_search(request: Request, **_: Any) -> None:
    """Runs in the worker's main process, which alone knows all that its pool has in hand."""
    if request.name != run_job.name or not (kind := KINDS[request.kwargs["kind"]]).thinks:
        return
    search = Search(kind.name, request.kwargs["owner"])
    held = (other.request_dict.get("long_search") for other in state.reserved_requests)
    if has_room(search, list(filter(None, held)), QUEUES[THINKING].concurrency):
        request.request_dict["long_search"] = search


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def _log_as_we_do(**_: Any) -> None:
    logs.configure(settings().log_level)
    # The pool's logger does not pass its records up.
    logging.getLogger("multiprocessing").handlers = list(logging.root.handlers)
