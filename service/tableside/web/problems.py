"""Turns every failure into an RFC 9457 problem document."""

import json
import logging
from http import HTTPStatus

from flask import Flask, Response, g
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from tableside.core import Refusal
from tableside.core.features import Features
from tableside.core.fields import Answer, anything, by_name, many, number, text
from tableside.store import Conflict, Unavailable
from tableside.web.error_codes import error_codes


class Problem(Answer):
    """An RFC 9457 problem document."""

    type = text("Always `about:blank`: `code` tells problems apart.")
    title = text()
    status = number()
    code = text("Stable. A later release may add codes.")
    detail = text("The cause, in English.")
    params = anything("What `detail` mentions, for a client to word it in another language.")
    errors = by_name(
        many(text()), "For `invalid_request`: messages by field, as in `options.pace`.", required=False
    )


log = logging.getLogger(__name__)
MEDIA_TYPE = "application/problem+json"


def register(app: Flask, features: Features) -> None:
    codes = error_codes(features)

    @app.errorhandler(Exception)
    def answer(error: Exception) -> Response:
        refusal = _as_refusal(error)
        response = _problem(refusal, codes[refusal.code].status)
        if isinstance(error, MethodNotAllowed):
            response.headers["Allow"] = _allowed(error)
        return response


def _problem(refusal: Refusal, status: int) -> Response:
    params = dict(refusal.params)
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


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case NotFound():
            return Refusal("not_found", "There is nothing at this address.")
        case MethodNotAllowed():
            return Refusal("method_not_allowed", f"This address takes {_allowed(error)}.")
        case HTTPException():
            return Refusal("bad_request", error.description or "The request is not valid HTTP.")
        case Unavailable() | Conflict():
            fields = {"request_id": g.request_id, "cause": str(error) or type(error).__name__}
            log.warning("The database is unavailable", extra={"fields": fields})
            return Refusal("unavailable", "The server cannot reach its data. Try again.", retry_after=1)
    log.error("A request failed", exc_info=error, extra={"fields": {"request_id": g.request_id}})
    return Refusal("internal_error", "The server failed. Its log says why.", request_id=g.request_id)


def _allowed(error: MethodNotAllowed) -> str:
    return ", ".join(sorted(error.valid_methods or ()))
