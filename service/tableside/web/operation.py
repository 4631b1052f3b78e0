"""Declares a route once, for Flask to serve and for openapi.yaml to describe."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, Unpack

from flask import Flask, Response, request
from marshmallow import Schema

from tableside.core.features import Point
from tableside.identity.rows.people import Player
from tableside.web.call import Call
from tableside.web.reading import load, load_query
from tableside.web.runtime import Runtime

API = "/api/v1"

View = Callable[..., Response]
Token = Literal["required", "optional", "unused"]
Answers = Mapping[int, type[Schema] | str | None]
"""For each status: a schema, another media type than JSON, or None for no body."""


@dataclass(frozen=True, slots=True)
class Operation:
    method: str
    path: str
    view: View
    answers: Answers = field(default_factory=dict)
    token: Token = "required"
    body: type[Schema] | None = None
    query: type[Schema] | None = None
    refuses: tuple[str, ...] = ()
    """Its own error codes. Those that follow from its token, body and path go without saying."""
    supplies: Mapping[str, str] = field(default_factory=dict)
    """The path parameters that its answer supplies to other operations, and the field that each is in."""
    loads_own_body: bool = False
    reads_own_body: bool = False
    """`body` then only describes it."""
    streams: bool = False
    """Whether it answers with server-sent events, to a client that accepts them."""
    rechecks_token: bool = False
    """Whether its first step checks the token in a transaction, so a known one need not be before."""

    def serve(self, runtime: Runtime) -> View:
        known: dict[str, Player] | None = {} if self.rechecks_token else None

        def view(**path_params: Any) -> Response:
            call = Call(runtime, request)
            if self.token != "unused":
                call.authenticate(required=self.token == "required", known=known)
            if self.body and not self.reads_own_body:
                call.receive()
                if not self.loads_own_body:
                    call.body = load(self.body, call.sent)
            if self.query:
                call.query = load_query(self.query, call.request.environ.get("QUERY_STRING", ""))
            return self.view(call, **path_params)

        return view


class Details(TypedDict, total=False):
    answers: Answers
    token: Token
    body: type[Schema]
    query: type[Schema]
    refuses: tuple[str, ...]
    supplies: Mapping[str, str]
    loads_own_body: bool
    reads_own_body: bool
    streams: bool
    rechecks_token: bool


class Routes:
    """A group of routes. A view's name is its operation id, and its docstring its description."""

    def __init__(self, tag: str, prefix: str = API) -> None:
        self.tag = tag
        self.operations: list[Operation] = []
        self._prefix = prefix

    def __call__(self, method: str, path: str, **details: Unpack[Details]) -> Callable[[View], View]:
        def declare(view: View) -> View:
            self.operations.append(Operation(method, self._prefix + path, view, **details))
            return view

        return declare

    def register(self, app: Flask, runtime: Runtime) -> None:
        for operation in self.operations:
            name = operation.view.__name__
            app.add_url_rule(operation.path, name, operation.serve(runtime), methods=[operation.method])


ROUTES = Point[Routes]()
