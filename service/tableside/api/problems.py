"""Turns every failure into an RFC 9457 problem document."""

import json
import logging
from http import HTTPStatus

from flask import Flask, Response, g
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from tableside.api.error_codes import STATUSES
from tableside.core import Refusal
from tableside.store import Conflict, Unavailable

log = logging.getLogger(__name__)
MEDIA_TYPE = "application/problem+json"


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, problem)
    app.register_error_handler(HTTPException, _http_problem)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(Conflict, _unavailable)
    app.register_error_handler(Exception, _fault)


def problem(refusal: Refusal) -> Response:
    status, params = STATUSES[refusal.code], dict(refusal.params)
    document = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": refusal.detail,
        **({"errors": params.pop("errors", {})} if refusal.code == "invalid_request" else {}),
        "params": params,
    }
    # An unknown field's name is echoed, and may hold half a surrogate pair.
    body = json.dumps(document, ensure_ascii=False).encode(errors="replace")
    response = Response(body, status, {"Cache-Control": "no-store"}, content_type=MEDIA_TYPE)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if "retry_after" in params:
        response.headers["Retry-After"] = str(params["retry_after"])
    return response


def _http_problem(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return problem(Refusal("not_found", "There is nothing at this address."))
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem(Refusal("method_not_allowed", f"This address takes {allowed}."))
        response.headers["Allow"] = allowed
        return response
    return problem(Refusal("bad_request", error.description or "The request is not valid HTTP."))


def _unavailable(error: Exception) -> Response:
    fields = {"request_id": g.request_id, "cause": str(error) or type(error).__name__}
    log.warning("The database is unavailable", extra={"fields": fields})
    return problem(Refusal("unavailable", "The server cannot reach its data. Try again.", retry_after=1))


def _fault(error: Exception) -> Response:
    request_id = g.request_id
    log.error("A request failed", exc_info=error, extra={"fields": {"request_id": request_id}})
    return problem(Refusal("internal_error", "The server failed. Its log says why.", request_id=request_id))
