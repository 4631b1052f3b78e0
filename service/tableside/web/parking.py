"""Limits how many requests one caller may have waiting. Each counts until it ends or its client has gone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from wsgiref.types import WSGIEnvironment

from tableside.feeds.client_socket import ClientSocket
from tableside.feeds.waiting import Wait
from tableside.web.request_hooks import PARKED_SECONDS
from tableside.web.runtime import Runtime


@contextmanager
def parked(runtime: Runtime, environ: WSGIEnvironment, phone: str | None, seconds: float) -> Iterator[Wait]:
    wait = Wait(runtime.database, seconds)
    if not seconds:
        yield wait
        return
    began, client = time.perf_counter(), environ.get("gunicorn.socket")
    with (
        runtime.limits.parking(phone, environ.get("REMOTE_ADDR", "")),
        client.on_hangup(wait.end) if isinstance(client, ClientSocket) else nullcontext(),
    ):
        try:
            yield wait
        finally:
            environ[PARKED_SECONDS] = time.perf_counter() - began
