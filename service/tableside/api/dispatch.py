"""Flask, without the steps that it takes on every request for features that this app does not use."""

from functools import lru_cache
from typing import Any

from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import Map, MapAdapter


class _NoSessions(SessionInterface):
    _none = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._none


class _Path(MapAdapter):
    """It keeps the route that Flask has asked it for."""

    _route: Any = None

    def match(self, *args: Any, return_rule: bool = False, **options: Any) -> Any:
        if not return_rule:
            return super().match(*args, **options)
        self._route = self._route or super().match(return_rule=True)
        return self._route


@lru_cache(maxsize=1024)
def _path(routes: Map, scheme: str, path: str, method: str) -> _Path:
    """All the moves at a table have the same."""
    return _Path(routes, "", "/", "", scheme, path, method)


class LeanFlask(Flask):
    """It has no cookies, no routing by host, and no hooks or signals around a request: see `Envelope`."""

    session_interface = _NoSessions()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        return _path(self.url_map, request.scheme, request.path, request.method) if request else None

    def full_dispatch_request(self) -> Response:
        try:
            return self.make_response(self.dispatch_request())
        except Exception as error:
            return self.make_response(self.handle_user_exception(error))

    def do_teardown_request(self, exc: object = None) -> None: ...

    def do_teardown_appcontext(self, exc: object = None) -> None: ...
