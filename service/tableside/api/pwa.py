"""Serves the PWA's files, compressed, from memory."""

import gzip
import hashlib
import json
import mimetypes
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from flask import Flask, Response, request
from werkzeug.exceptions import NotFound
from werkzeug.routing import PathConverter

from tableside.settings import Settings

PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
_SCREENS = re.compile(r"(|settings|(join|table|tv|transfer|handover|rules)/[^/.]+/?)")
_SERVICE_WORKER = "sw.js"
# Systems disagree about these, and browsers refuse a module of the wrong type.
_MEDIA_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}


@dataclass
class _File:
    name: str
    content: bytes

    @cached_property
    def etag(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:16]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def response(self) -> Response:
        media_type = _MEDIA_TYPES.get(Path(self.name).suffix) or mimetypes.guess_type(self.name)[0]
        response = Response(self.content, headers=PAGE_HEADERS, mimetype=media_type or "text/plain")
        if request.accept_encodings["gzip"] and len(self.compressed) < len(self.content):
            response.set_data(self.compressed)
            response.content_encoding = "gzip"
        response.set_etag(self.etag, weak=True)
        response.make_conditional(request)
        return response


class _OutsideApi(PathConverter):
    """Leaves /api to its own routes, so that a wrong method or path there is reported as such."""

    regex = "(?!api/)[^/].*?"
    part_isolating = False


def register(app: Flask, settings: Settings) -> None:
    read = _read if settings.reload_pwa else cache(_read)
    read(settings.pwa_dir)

    def pwa_file(path: str = "") -> Response:
        file = read(settings.pwa_dir).get("index.html" if _SCREENS.fullmatch(path) else path)
        if file is None:
            raise NotFound
        return file.response()

    app.url_map.converters["outside_api"] = _OutsideApi
    app.add_url_rule("/", view_func=pwa_file)
    app.add_url_rule("/<outside_api:path>", view_func=pwa_file)


def _read(folder: Path) -> dict[str, _File]:
    paths = sorted(path for path in folder.resolve().rglob("*") if path.is_file())
    names = {path.relative_to(folder.resolve()).as_posix(): path for path in paths}
    files = {
        name: _File(name, path.read_bytes())
        for name, path in names.items()
        if not (path.name.startswith(".") or name.endswith(".d.ts"))
    }
    if worker := files.get(_SERVICE_WORKER):
        # Any change to any file changes the service worker, which is how browsers learn of a release.
        build = hashlib.sha256("".join(name + file.etag for name, file in files.items()).encode()).hexdigest()
        listed = json.dumps([f"/{name}" for name in files])
        script = (
            worker.content.decode().replace('"__BUILD__"', f'"{build[:16]}"').replace('["__FILES__"]', listed)
        )
        files[_SERVICE_WORKER] = _File(_SERVICE_WORKER, script.encode())
    return files
