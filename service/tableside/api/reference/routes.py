"""Routes that serve the API's own reference, and a viewer for it."""

import json
import mimetypes
from functools import cache
from importlib.resources import files

from flask import Response
from werkzeug.exceptions import NotFound

from tableside.api.call import JSON, Call
from tableside.api.operation import Routes
from tableside.api.pwa import PAGE_HEADERS

_VIEWER = {
    "viewer.js": files("tableside.api.reference"),
    "swagger-ui-bundle.js": files("flask_swagger_ui") / "dist",
    "swagger-ui.css": files("flask_swagger_ui") / "dist",
}

routes = Routes("Reference", prefix="")


@routes("GET", "/docs", token="unused")
def get_docs(call: Call) -> Response:
    return _answer(call, (files("tableside.api.reference") / "viewer.html").read_bytes(), "text/html")


@routes("GET", "/docs/<name>", token="unused")
def get_viewer_file(call: Call, name: str) -> Response:
    if name not in _VIEWER:
        raise NotFound
    return _answer(call, (_VIEWER[name] / name).read_bytes(), mimetypes.guess_type(name)[0])


@routes("GET", "/openapi.yaml", token="unused")
def get_openapi_yaml(call: Call) -> Response:
    return _answer(call, _document(call.runtime.settings.base_path, as_yaml=True), "application/yaml")


@routes("GET", "/openapi.json", token="unused")
def get_openapi_json(call: Call) -> Response:
    return _answer(call, _document(call.runtime.settings.base_path, as_yaml=False), JSON)


def _answer(call: Call, content: bytes | str, media_type: str | None) -> Response:
    response = Response(content, headers=PAGE_HEADERS, mimetype=media_type)
    response.add_etag()
    response.make_conditional(call.request)
    return response


@cache
def _document(base_path: str, *, as_yaml: bool) -> str:
    # Its libraries are slow to import, and most servers are never asked for the reference.
    from tableside.api.reference import document

    return (
        document.as_yaml(base_path)
        if as_yaml
        else json.dumps(document.document(base_path), ensure_ascii=False)
    )
