"""Routes that serve the API's own reference, and a viewer for it."""

import mimetypes
import subprocess
import sys
import threading
from functools import cache
from importlib.resources import files

from flask import Response
from werkzeug.exceptions import NotFound

from tableside.web.call import JSON, Call
from tableside.web.operation import Routes
from tableside.web.pwa import PAGE_HEADERS

_VIEWER = {
    "viewer.js": files("tableside.web.reference"),
    "swagger-ui-bundle.js": files("flask_swagger_ui") / "dist",
    "swagger-ui.css": files("flask_swagger_ui") / "dist",
}
_making = threading.Lock()

routes = Routes("Reference", prefix="")


@routes("GET", "/docs", token="unused")
def get_docs(call: Call) -> Response:
    return _answer(call, (files("tableside.web.reference") / "viewer.html").read_bytes(), "text/html")


@routes("GET", "/docs/<name>", token="unused")
def get_viewer_file(call: Call, name: str) -> Response:
    if name not in _VIEWER:
        raise NotFound
    return _answer(call, (_VIEWER[name] / name).read_bytes(), mimetypes.guess_type(name)[0])


@routes("GET", "/openapi.yaml", token="unused")
def get_openapi_yaml(call: Call) -> Response:
    return _answer(call, _document("yaml", call.runtime.settings.base_path), "application/yaml")


@routes("GET", "/openapi.json", token="unused")
def get_openapi_json(call: Call) -> Response:
    return _answer(call, _document("json", call.runtime.settings.base_path), JSON)


def _answer(call: Call, content: bytes, media_type: str | None) -> Response:
    response = Response(content, headers=PAGE_HEADERS, mimetype=media_type)
    response.add_etag()
    response.make_conditional(call.request)
    return response


def _document(form: str, base_path: str) -> bytes:
    with _making:
        return _made(form, base_path)


@cache
def _made(form: str, base_path: str) -> bytes:
    """Making it takes a second, during which this process would serve nobody. So another does it."""
    command = [sys.executable, "-P", "-m", "tableside.openapi", form, base_path]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
