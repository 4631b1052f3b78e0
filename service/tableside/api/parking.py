"""A request that waits holds one of its caller's places, until it is answered or its client has gone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from wsgiref.types import WSGIEnvironment

from tableside.api.envelope import PARKED
from tableside.api.runtime import Runtime
from tableside.feeds.connection import Connection
from tableside.feeds.waiting import Wait


@contextmanager
def parked(runtime: Runtime, environ: WSGIEnvironment, viewer: str | None, seconds: float) -> Iterator[Wait]:
    wait = Wait(runtime.database, seconds)
    if not seconds:
        yield wait
        return
    began, connection = time.perf_counter(), environ.get("gunicorn.socket")
    with runtime.limits.parking(viewer, environ.get("REMOTE_ADDR", "")):
        if isinstance(connection, Connection):
            connection.on_hangup(wait.end)
        try:
            yield wait
        finally:
            environ[PARKED] = time.perf_counter() - began
