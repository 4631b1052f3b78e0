"""What surrounds every request: its id, the common headers, its log line and its timing."""

import logging
import re
import time
from collections.abc import Iterable
from random import getrandbits
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tableside.api.metrics import Metrics

log = logging.getLogger("tableside.requests")

REQUEST_ID = "tableside.request_id"
ROUTE = "tableside.route"
PARKED = "tableside.parked"
_GIVEN_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")
_METHODS = frozenset({"GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS"})

_EVERY_ANSWER = [("Access-Control-Allow-Origin", "*"), ("X-Content-Type-Options", "nosniff")]
_CROSS_ORIGIN = [("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id")]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, Prefer, X-Request-Id",
    ),
    ("Access-Control-Max-Age", "86400"),
]


class Envelope:
    """WSGI middleware. It logs a route's pattern and never its path, which may hold an invitation."""

    def __init__(self, app: WSGIApplication, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = environ[REQUEST_ID] = given if _GIVEN_ID.fullmatch(given) else f"{getrandbits(64):016x}"
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"

        def respond(status_line: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            headers += [*_EVERY_ANSWER, ("X-Request-Id", request_id)]
            if "HTTP_ORIGIN" in environ:
                headers += _PREFLIGHT if method == "OPTIONS" else _CROSS_ORIGIN
            route, status = environ.get(ROUTE, "other"), int(status_line[:3])
            seconds = time.perf_counter() - began - environ.get(PARKED, 0)
            self._metrics.observe(method, route, status, seconds)
            if log.isEnabledFor(logging.INFO):
                fields = {"request_id": request_id, "method": method, "route": route, "status": status}
                log.info("Answered", extra={"fields": {**fields, "ms": round(seconds * 1000, 1)}})
            return start_response(status_line, headers, exc_info)

        return self._app(environ, respond)
