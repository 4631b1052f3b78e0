"""Serves the PWA's files, compressed, from memory."""

import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, request
from werkzeug.exceptions import NotFound
from werkzeug.routing import PathConverter

from tableside.api.call import Call
from tableside.api.pwa.release import File, Release
from tableside.api.pwa.unfurling import unfurled
from tableside.api.runtime import Runtime

PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
# Systems disagree about these, and browsers refuse a module of the wrong type.
_MEDIA_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}


class _OutsideApi(PathConverter):
    """Leaves /api to its own routes, so that a wrong method or path there is reported as such."""

    regex = "(?!api/)[^/].*?"
    part_isolating = False


def register(app: Flask, runtime: Runtime) -> None:
    settings = runtime.settings
    read = Release if settings.reload_pwa else cache(Release)
    read(settings.pwa_dir)

    def pwa_file(path: str = "") -> Response:
        file = read(settings.pwa_dir).find(path, request.script_root)
        if file is None:
            raise NotFound
        return _response(
            unfurled(file, Call(runtime, request), path) if file.name.endswith(".html") else file
        )

    app.url_map.converters["outside_api"] = _OutsideApi
    app.add_url_rule("/", view_func=pwa_file)
    app.add_url_rule("/<outside_api:path>", view_func=pwa_file)


def _response(file: File) -> Response:
    media_type = _MEDIA_TYPES.get(Path(file.name).suffix) or mimetypes.guess_type(file.name)[0]
    response = Response(file.content, headers=PAGE_HEADERS, mimetype=media_type or "text/plain")
    if request.accept_encodings["gzip"] and len(file.compressed) < len(file.content):
        response.set_data(file.compressed)
        response.content_encoding = "gzip"
    response.set_etag(file.etag, weak=True)
    response.make_conditional(request)
    return response
