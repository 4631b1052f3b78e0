"""A request that waits holds one of its caller's places, until it is answered or its client has gone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from wsgiref.types import WSGIEnvironment

from tableside.api.envelope import PARKED
from tableside.api.runtime import Runtime
from tableside.feeds.connection import Connection
from tableside.feeds.delivery import PING
from tableside.feeds.waiting import Wait

_PING_AS_CHUNK = b"%X\r\n%b\r\n" % (len(PING), PING)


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


def keep_pinging(environ: WSGIEnvironment, seconds: float, wait: Wait) -> None:
    """These pings do not pass through gunicorn, which would frame them. HTTP/1.0 has no chunks."""
    if isinstance(connection := environ.get("gunicorn.socket"), Connection):
        ping = PING if environ["SERVER_PROTOCOL"] == "HTTP/1.0" else _PING_AS_CHUNK
        connection.repeat(ping, seconds, when_stuck=wait.end)
