"""What every request gets: an id, the common headers, a log line and a timing."""

import logging
import re
import time
from random import getrandbits

from flask import Flask, Response, g, request

from tableside.web.metrics import Metrics

log = logging.getLogger("tableside.requests")

PARKED_SECONDS = "tableside.parked_seconds"
"""In the WSGI environment, as a stream outlives Flask's contexts."""
_GIVEN_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")
_METHODS = frozenset({"GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS"})

_EVERY_ANSWER = {"Access-Control-Allow-Origin": "*", "X-Content-Type-Options": "nosniff"}
_CROSS_ORIGIN = {"Access-Control-Expose-Headers": "ETag, Retry-After, X-Request-Id"}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, X-Request-Id"
    ),
    "Access-Control-Max-Age": "86400",
}


def register(app: Flask, metrics: Metrics) -> None:
    @app.before_request
    def begin() -> None:
        given = request.environ.get("HTTP_X_REQUEST_ID", "")
        g.request_id = given if _GIVEN_ID.fullmatch(given) else f"{getrandbits(64):016x}"
        g.began = time.perf_counter()

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend({**_EVERY_ANSWER, "X-Request-Id": g.request_id})
        if "HTTP_ORIGIN" in request.environ:
            response.headers.extend(_PREFLIGHT if request.method == "OPTIONS" else _CROSS_ORIGIN)
        return response

    @app.after_request
    def record(response: Response) -> Response:
        """It logs a route's pattern and never its path, which may hold an invitation."""
        method = request.method if request.method in _METHODS else "other"
        route, status = request.url_rule.rule if request.url_rule else "other", response.status_code
        seconds = time.perf_counter() - g.began - request.environ.get(PARKED_SECONDS, 0)
        metrics.observe(method, route, status, seconds)
        if log.isEnabledFor(logging.INFO):
            fields = {"request_id": g.request_id, "method": method, "route": route, "status": status}
            log.info("Answered", extra={"fields": {**fields, "ms": round(seconds * 1000, 1)}})
        return response
