"""Generates the OpenAPI document from the routes and their schemas."""

import inspect
import re
from collections import defaultdict
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, cast

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from tableside.api import problems
from tableside.api.call import JSON, MOST_KEY_LENGTH
from tableside.api.codes import MEANINGS, STATUSES
from tableside.api.operation import Operation
from tableside.api.routes import GROUPS
from tableside.api.schemas.fields import AnyField, OneOf, Union
from tableside.api.schemas.game import AnyMove
from tableside.api.schemas.service import Problem
from tableside.games.protocol import Json

_PATH_PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
_PARAMETER_TYPES = {
    "": {"type": "string"},
    "id": {"type": "string", "pattern": "^[A-Za-z0-9_-]{1,64}$"},
    "int": {"type": "integer", "minimum": 0},
}
_SECURITY: dict[str, list[Json]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "unused": [],
}


def document() -> Json:
    reference = _Reference()
    for group in GROUPS:
        for operation in group.operations:
            reference.add(group.tag, operation)
    return reference.finish()


def as_yaml() -> str:
    return yaml.dump(document(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


class _Reference:
    def __init__(self) -> None:
        self._unions: dict[str, Union] = {}
        self._schemas: dict[str, type[Schema]] = {}
        self._plugin = MarshmallowPlugin(schema_name_resolver=self._name)
        self._spec = APISpec("Tableside", version("tableside"), "3.1.0", plugins=[self._plugin])
        self._converter = cast(Any, self._plugin.converter)
        self._converter.add_attribute_function(lambda _, field, **kwargs: self._union_field(field))
        self._spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})

    def _name(self, schema: Any) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        self._schemas[kind.__name__] = kind
        return str(kind.__name__)

    def _union_field(self, field: AnyField) -> Json:
        if not isinstance(field, OneOf):
            return {}
        self._unions[field.union.name] = field.union
        union = _ref(field.union.name)
        return {"anyOf": [union, {"type": "null"}]} if field.allow_none else union

    def add(self, tag: str, operation: Operation) -> None:
        summary, _, description = (inspect.getdoc(operation.view) or "").partition("\n\n")
        described: Json = {
            "operationId": operation.view.__name__,
            "tags": [tag],
            "summary": summary.rstrip("."),
            **({"description": description.replace("\n", " ")} if description else {}),
            "security": _SECURITY[operation.token],
            "parameters": _parameters(operation),
            "responses": {**_answers(operation), **_refusals(operation)},
        }
        if operation.body:
            required = any(field.required for field in operation.body().fields.values())
            described["requestBody"] = {"required": required, "content": {JSON: {"schema": operation.body}}}
        path = _PATH_PARAMETER.sub(r"{\2}", operation.path)
        self._spec.path(path, operations={operation.method.lower(): described})

    def finish(self) -> Json:
        components = self._spec.components
        while pending := [union for name, union in self._unions.items() if name not in components.schemas]:
            for union in pending:
                self._add_union(union)
        for name, schema in self._schemas.items():
            if schema.__doc__:
                components.schemas[name]["description"] = inspect.cleandoc(schema.__doc__)
            if issubclass(schema, AnyMove):
                components.schemas[name]["additionalProperties"] = True
        return self._spec.to_dict()

    def _add_union(self, union: Union) -> None:
        refs = {tag: self._converter.resolve_nested_schema(schema) for tag, schema in union.variants.items()}
        known = {
            "oneOf": list(refs.values()),
            "discriminator": {
                "propertyName": union.tag,
                "mapping": {tag: ref["$ref"] for tag, ref in refs.items()},
            },
        }
        later = {
            "description": "Of a kind that a later release has added.",
            "type": "object",
            "properties": {union.tag: {"type": "string", "not": {"enum": list(refs)}}},
            "required": [union.tag],
        }
        components = self._spec.components
        components.schema(f"Known{union.name}", known)
        components.schema(f"Later{union.name}", later)
        components.schema(union.name, {"anyOf": [_ref(f"Known{union.name}"), _ref(f"Later{union.name}")]})


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _header(description: str, **schema: Any) -> Json:
    return {"description": description, "schema": {"type": "string", **schema}}


def _parameters(operation: Operation) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": _PARAMETER_TYPES[kind]}
        for kind, name in _PATH_PARAMETER.findall(operation.path)
    ]
    if operation.query:
        parameters.append({"in": "query", "schema": operation.query})
    if operation.method == "POST" and operation.view.__name__ != "create_player":
        key = _header("A repeat with the same key has no second effect.", maxLength=MOST_KEY_LENGTH)
        parameters.append({"name": "Idempotency-Key", "in": "header", **key})
    if HTTPStatus.NOT_MODIFIED in operation.answers:
        parameters.append({"name": "If-None-Match", "in": "header", **_header("The `ETag` that you have.")})
    return parameters


def _answers(operation: Operation) -> Json:
    answers: Json = {}
    for status, body in operation.answers.items():
        answer = answers[str(status)] = {"description": HTTPStatus(status).phrase}
        if body:
            content = (
                {body: {"schema": {"type": "string"}}} if isinstance(body, str) else {JSON: {"schema": body}}
            )
            answers[str(status)] = answer = {**answer, "content": content}
        if HTTPStatus.NOT_MODIFIED in operation.answers and status != HTTPStatus.NO_CONTENT:
            answers[str(status)] = {**answer, "headers": {"ETag": _header("Private to this viewer.")}}
    return answers


def _refusals(operation: Operation) -> Json:
    codes = [
        *(["token_required"] if operation.token == "required" else []),
        *(["bad_token"] if operation.token != "unused" else []),
        *(["not_found"] if "<" in operation.path else []),
        *(["unknown_table"] if "table_id>" in operation.path else []),
        *(["invalid_json", "too_large"] if operation.body else []),
        *(["invalid_request"] if operation.body or operation.query else []),
        *(["idempotency_mismatch"] if operation.method == "POST" and operation.token == "required" else []),
        *operation.refuses,
        "unavailable",
    ]
    by_status = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[STATUSES[code]].append(code)
    refusals: Json = {}
    for status, listed in sorted(by_status.items()):
        refusal = refusals[str(status)] = {
            "description": "\n".join(f"- `{code}`: {MEANINGS[code]}" for code in listed),
            "content": {problems.MEDIA_TYPE: {"schema": Problem}},
        }
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            refusal["headers"] = {"Retry-After": _header("Seconds to wait.")}
    return refusals


if __name__ == "__main__":
    print(as_yaml(), end="")
