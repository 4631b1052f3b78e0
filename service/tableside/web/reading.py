"""Reads what a client sent: bytes into JSON, and JSON through a schema."""

import json
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError

from tableside.core import Json, Refusal

MOST_BYTES = 64 * 1024
MOST_DEPTH = 16
MOST_ERRORS = 20


def read_bytes(request: Request, most_bytes: int) -> bytes:
    sent, promised = b"", request.environ.get("CONTENT_LENGTH", "")
    too_large = promised.isdecimal() and int(promised) > most_bytes
    try:
        while not too_large and (chunk := request.stream.read(most_bytes + 1 - len(sent))):
            sent += chunk
            too_large = len(sent) > most_bytes
    except (OSError, ParseException) as error:
        raise Refusal(
            "bad_request", "The body was cut short, too slow in coming, or badly chunked."
        ) from error
    if too_large:
        raise Refusal("too_large", f"A body may be {most_bytes} bytes at most.", limit=most_bytes)
    return sent


def read_json(request: Request) -> Any:
    """An empty body counts as an empty object, and the content type does not matter."""
    sent = read_bytes(request, MOST_BYTES)
    if not sent.strip():
        return {}
    try:
        parsed = json.loads(sent, parse_constant=_not_json)
        too_deep = sent.count(b"{") + sent.count(b"[") > MOST_DEPTH and _depth(parsed) > MOST_DEPTH
    except RecursionError:
        too_deep = True
    except ValueError as error:
        raise Refusal("invalid_json", f"The body is not JSON: {error}") from error
    if too_deep:
        raise Refusal("invalid_json", f"The body is nested more than {MOST_DEPTH} deep.", limit=MOST_DEPTH)
    return parsed


def load(schema: type[Schema], sent: Any, under: str = "") -> Json:
    try:
        loaded: Json = _instance(schema).load(sent)
    except ValidationError as error:
        errors = dict(list(_flatten(error.messages, under))[:MOST_ERRORS])
        detail = " ".join(f"{field}: {' '.join(messages)}" for field, messages in errors.items())
        raise Refusal("invalid_request", detail, errors=errors) from error
    return loaded


@lru_cache(maxsize=4096)
def load_query(schema: type[Schema], query_string: str) -> Mapping[str, Any]:
    """The same few queries, such as `after=17&wait=25`, come from every table."""
    return MappingProxyType(load(schema, dict(parse_qsl(query_string, keep_blank_values=True))))


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON number")


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _flatten(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    """Nested fields are named by their path, as in `options.track.goal`."""
    if not isinstance(messages, dict):
        yield path or "body", messages
        return
    for key, inner in messages.items():
        step = "" if key == "_schema" else str(key)[:64]
        yield from _flatten(inner, ".".join(filter(None, (path, step))))
