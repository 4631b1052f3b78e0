"""Describes the routes and the webhooks."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from http import HTTPStatus

from marshmallow import Schema

from tableside.core import Json
from tableside.web import problems
from tableside.web.call import EVENT_STREAM, JSON, MOST_KEY_LENGTH
from tableside.web.error_codes import ErrorCode
from tableside.web.operation import Operation
from tableside.web.problems import Problem
from tableside.web.reference.components import Components, ref

_PATH_PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
_PARAMETER_TYPES = {
    "code": {"type": "string", "minLength": 1},
    "id": {"type": "string", "pattern": "^[A-Za-z0-9_-]{1,64}$"},
    "int": {"type": "integer", "minimum": 0},
}
_SECURITY: dict[str, list[Json]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "unused": [],
}


def _header(description: str, **schema: object) -> Json:
    return {"description": description, "schema": {"type": "string", **schema}}


HEADERS = {
    "ETag": _header("Private to this viewer. Send it back as `If-None-Match`."),
    "Retry-After": _header("Seconds to wait before sending the request again.", type="integer"),
    "WWW-Authenticate": _header("Always `Bearer`."),
    "X-Request-Id": _header("Names the request in the server's log. One that you send is echoed."),
}
PARAMETERS = {
    name: {"name": name, "in": "header", **header}
    for name, header in {
        "Idempotency-Key": _header(
            "A repeat with the same key has no second effect.", maxLength=MOST_KEY_LENGTH
        ),
        "If-None-Match": _header("The `ETag` that you have."),
        "webhook-id": {"required": True, **_header("The same in every attempt. Use it to drop repeats.")},
        "webhook-timestamp": {"required": True, **_header("When this attempt was made, in Unix seconds.")},
        "webhook-signature": {
            "required": True,
            **_header("`v1,` and the base64 of an HMAC-SHA256 of `ID.TIMESTAMP.BODY`."),
        },
    }.items()
}


def path_of(operation: Operation) -> str:
    return _PATH_PARAMETER.sub(r"{\2}", operation.path)


def describe(operation: Operation, tag: str, components: Components, known: Mapping[str, ErrorCode]) -> Json:
    described = {
        "operationId": operation.view.__name__,
        "tags": [tag],
        **_prose(operation.view),
        "security": _SECURITY[operation.token],
        "parameters": _parameters(operation, components),
    }
    if operation.body:
        required = any(field.required for field in operation.body().fields.values())
        described["requestBody"] = {"required": required, "content": _json(operation.body, components)}
    return {
        **described,
        "responses": {**_answers(operation, components), **_refusals(operation, components, known)},
    }


def describe_webhook(name: str, schema: type[Schema], components: Components) -> Json:
    described = {
        "operationId": name.replace(".", "_"),
        **_prose(schema),
        "security": [],
        "parameters": [ref(header, "parameters") for header in PARAMETERS if header.startswith("webhook-")],
        "requestBody": {"required": True, "content": _json(schema, components)},
        "responses": {
            "2XX": {"description": "Delivered."},
            "410": {"description": "Switches the webhook off."},
            "default": {"description": "It is sent again later, and not before any `Retry-After`."},
        },
    }
    return {"post": described}


def link(paths: Json, sources: Iterable[Operation]) -> None:
    """Links each operation that makes or finds something to those that take it in their path."""
    operations = {each["operationId"]: each for path in paths.values() for each in path.values()}
    for source in filter(lambda each: each.supplies, sources):
        fields = source.supplies
        answer = next(iter(operations[source.view.__name__]["responses"].values()))
        answer["links"] = {}
        for target, operation in operations.items():
            needs = [each["name"] for each in operation["parameters"] if each.get("in") == "path"]
            if needs and fields.keys() >= set(needs):
                values = {name: f"$response.body#/{fields[name]}" for name in needs}
                answer["links"][target] = {"operationId": target, "parameters": values}


def _prose(documented: object) -> Json:
    summary, _, description = (inspect.getdoc(documented) or "").partition("\n\n")
    details = {"description": description.replace("\n", " ")} if description else {}
    return {"summary": summary.rstrip("."), **details}


def _json(schema: type[Schema], components: Components, media_type: str = JSON) -> Json:
    return {media_type: {"schema": components.refer_to(schema)}}


def _parameters(operation: Operation, components: Components) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": _PARAMETER_TYPES[kind]}
        for kind, name in _PATH_PARAMETER.findall(operation.path)
    ]
    if operation.query:
        parameters += components.query_parameters(operation.query)
    if operation.method == "POST" and operation.view.__name__ != "create_player":
        parameters.append(ref("Idempotency-Key", "parameters"))
    if HTTPStatus.NOT_MODIFIED in operation.answers:
        parameters.append(ref("If-None-Match", "parameters"))
    return parameters


def _headers(operation: Operation, status: int) -> Json:
    present = {
        "ETag": HTTPStatus.NOT_MODIFIED in operation.answers
        and status in (HTTPStatus.OK, HTTPStatus.NOT_MODIFIED),
        "Retry-After": status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE),
        "WWW-Authenticate": status == HTTPStatus.UNAUTHORIZED,
        "X-Request-Id": True,
    }
    return {name: ref(name, "headers") for name in HEADERS if present[name]}


def _answers(operation: Operation, components: Components) -> Json:
    answers: Json = {}
    for status, body in operation.answers.items():
        answer = {"description": HTTPStatus(status).phrase, "headers": _headers(operation, status)}
        if isinstance(body, str):
            answer["content"] = {body: {"schema": {"type": "string"}}}
        elif body:
            stream = {EVENT_STREAM: {"schema": {"type": "string"}}} if operation.streams else {}
            answer["content"] = {**_json(body, components), **stream}
        answers[str(status)] = answer
    return answers


def _refusals(operation: Operation, components: Components, known: Mapping[str, ErrorCode]) -> Json:
    codes = [
        *(["token_required"] if operation.token == "required" else []),
        *(["bad_token"] if operation.token != "unused" else []),
        *(["not_found"] if "<" in operation.path else []),
        *(f"unknown_{kind}" for kind in ("table", "room") if f"{kind}_id>" in operation.path),
        *(["invalid_json", "bad_request", "too_large"] if operation.body else []),
        *(["invalid_request"] if operation.body or operation.query else []),
        *(["idempotency_mismatch"] if operation.method == "POST" and operation.token == "required" else []),
        *(["game_not_installed"] if "table_id>" in operation.path else []),
        *operation.refuses,
        "internal_error",
        "unavailable",
    ]
    by_status = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[known[code].status].append(code)
    return {
        str(status): {
            "description": "\n".join(f"- `{code}`: {known[code].meaning}" for code in listed),
            "headers": _headers(operation, status),
            "content": _json(Problem, components, problems.MEDIA_TYPE),
        }
        for status, listed in sorted(by_status.items())
    }
