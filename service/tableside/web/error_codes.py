"""The error codes, each with its HTTP status and meaning."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tableside.core.features import Features, Point

ByStatus = Mapping[int, Mapping[str, str]]

ERROR_CODES = Point[ByStatus]()

_COMMON: ByStatus = {
    400: {
        "invalid_json": "The body is not readable JSON, or is nested too deeply.",
        "bad_request": "The request is not valid HTTP.",
    },
    401: {
        "token_required": "The route needs `Authorization: Bearer TOKEN`.",
        "bad_token": "The token is not known.",
    },
    403: {
        "not_for_guests": "A guest has no devices, codes, subscriptions or guests of their own.",
    },
    404: {
        "not_found": "There is no such route or thing.",
        "unknown_code": "The code is wrong, has expired or has been used.",
    },
    405: {
        "method_not_allowed": "The route does not take that method. See `Allow`.",
    },
    413: {
        "too_large": "The body is over 64 KiB, or a record over 4 MiB.",
    },
    422: {
        "invalid_request": "A field is missing, unknown or wrong. See `errors`.",
        "idempotency_mismatch": "The `Idempotency-Key` was used before with another path or body.",
    },
    429: {
        "rate_limited": "Too many of these have come from you, or from your address. See `Retry-After`.",
        "too_many_polls": "You have too many requests parked.",
    },
    500: {
        "internal_error": "The server failed, or this table's stored data is damaged.",
    },
    503: {
        "unavailable": "The database is down, full or too busy. Send the request again.",
        "no_worker": "No worker is answering.",
    },
}


class ErrorCode(NamedTuple):
    status: int
    meaning: str


@cache
def error_codes(features: Features) -> dict[str, ErrorCode]:
    """Whoever lists a code first defines it."""
    known: dict[str, ErrorCode] = {}
    for by_status in (_COMMON, *features[ERROR_CODES]):
        for status, meanings in by_status.items():
            for code, meaning in meanings.items():
                known.setdefault(code, ErrorCode(status, meaning))
    return dict(sorted(known.items(), key=lambda item: item[1].status))
