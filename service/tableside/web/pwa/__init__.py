"""Serves the PWA's files, compressed, from memory."""

import mimetypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import NotFound
from werkzeug.routing import PathConverter

from tableside.core.features import Point
from tableside.network.lasting import lasting_urls
from tableside.web.call import Call
from tableside.web.pwa.files import Build, File
from tableside.web.pwa.unfurling import unfurled
from tableside.web.runtime import Runtime

FRAMED_PAGES = Point[str]()
"""The pages that other sites may frame, by the first part of their paths. Nothing can be done on them."""
FOLDERS = Point[tuple[str, Path]]()
"""More files for the app: the beginning of their paths, and the folder that holds them."""

FURTHER_FILES = Point[Callable[[Path, str], Response | None]]()
"""Each takes the app's folder and a path that is none of its pages or files."""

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
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webmanifest": "application/manifest+json",
}


class _OutsideApi(PathConverter):
    """Leaves /api to its own routes, so that a wrong method or path there is reported as such."""

    regex = "(?!api/)[^/].*?"
    part_isolating = False


def register(app: Flask, runtime: Runtime) -> None:
    settings = runtime.settings
    read = Build if settings.reload_pwa else cache(Build)
    read(settings.pwa_dir)

    def pwa_file(path: str = "") -> Response:
        build = read(settings.pwa_dir)
        shell = build.shell(request.script_root)
        if shell and build.is_page(path):
            call = Call(runtime, request)
            lasting = call.within_reach(lasting_urls(settings))
            if lasting or settings.invited:
                # Without this tag, the app has nothing to learn from GET /server, and does not ask.
                shell = shell.with_head(f'<meta name="server-access" content="{settings.access}">')
            page = _response(unfurled(shell, call, path))
            if lasting:
                # The app asks there whether it is the same server.
                page.content_security_policy.connect_src = " ".join(["'self'", *map(_source, lasting)])
            if path.partition("/")[0] in runtime.database.features[FRAMED_PAGES]:
                page.content_security_policy.frame_ancestors = None
            return page
        if file := build.files.get(path):
            return _response(file)
        for under, folder in runtime.database.features[FOLDERS]:
            if path.startswith(under) and (file := read(folder, under).files.get(path)):
                return _response(file)
        for find in runtime.database.features[FURTHER_FILES]:
            if found := find(settings.pwa_dir, path):
                return found
        if shell and "text/html" in request.accept_mimetypes.values():
            # A person has mistyped an address, and the app can tell them so.
            return Response(shell.content, 404, PAGE_HEADERS, mimetype="text/html")
        raise NotFound

    app.url_map.converters["outside_api"] = _OutsideApi
    app.add_url_rule("/", view_func=pwa_file)
    app.add_url_rule("/<outside_api:path>", view_func=pwa_file)


def _source(url: str) -> str:
    """As a Content-Security-Policy names it, which is in ASCII."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.encode('idna').decode()}"


def _response(file: File) -> Response:
    media_type = _MEDIA_TYPES.get(Path(file.name).suffix) or mimetypes.guess_type(file.name)[0]
    response = Response(file.content, headers=PAGE_HEADERS, mimetype=media_type or "text/plain")
    if file.name.startswith("assets/"):  # These names hold a hash of the content.
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if file.name.startswith(
        "assets/python.worker-"
    ):  # A worker has a policy of its own, so no page gets this.
        response.content_security_policy.script_src = "'self' 'wasm-unsafe-eval'"
    if request.accept_encodings["gzip"] and len(file.compressed) < len(file.content):
        response.set_data(file.compressed)
        response.content_encoding = "gzip"
    response.set_etag(file.etag, weak=True)
    response.make_conditional(request)
    return response
