"""Routes that serve the API's own reference."""

import json
from functools import cache

from flask import Response

from tableside.api.call import JSON, Call
from tableside.api.operation import Routes
from tableside.api.pwa import PAGE_HEADERS

routes = Routes("Reference", prefix="")


@routes("GET", "/docs", token="unused")
def get_docs(call: Call) -> Response:
    return _answer(call, "text/html")


@routes("GET", "/docs/page.css", token="unused")
def get_docs_style(call: Call) -> Response:
    return _answer(call, "text/css")


@routes("GET", "/openapi.yaml", token="unused")
def get_openapi_yaml(call: Call) -> Response:
    return _answer(call, "application/yaml")


@routes("GET", "/openapi.json", token="unused")
def get_openapi_json(call: Call) -> Response:
    return _answer(call, JSON)


def _answer(call: Call, media_type: str) -> Response:
    made = _made(media_type, call.runtime.settings.base_path)
    response = Response(made, headers=PAGE_HEADERS, mimetype=media_type)
    response.add_etag()
    response.make_conditional(call.request)
    return response


@cache
def _made(media_type: str, base_path: str) -> str:
    # Its libraries are slow to import, and most servers are never asked for the reference.
    from tableside.api.reference import document, page

    match media_type:
        case "text/html":
            return page.render()
        case "text/css":
            return document.read("page.css")
        case "application/yaml":
            return document.as_yaml(base_path)
    return json.dumps(document.document(base_path), ensure_ascii=False)
