"""Serves /engine/: Pyodide as the app's build has compressed it, our Python, and the list of both."""

import json
from pathlib import Path

from flask import Response, jsonify, send_from_directory

from tableside.on_device.bundle import bundle

_FOR_EVER = 365 * 24 * 3600
_MEDIA_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm", ".json": "application/json"}


def download(app_folder: Path, path: str) -> Response | None:
    """These stay on the disk, because they are large and few ever ask for them."""
    folder, _, name = path.partition("/")
    if folder != "engine" or not (app_folder / "engine/pyodide.json").exists():
        return None
    archive, content = bundle()
    if name == "files.json":
        pyodide = json.loads((app_folder / "engine/pyodide.json").read_bytes())
        listed = jsonify(
            [*pyodide, {"path": f"engine/{archive}", "bytes": len(content), "sent": len(content)}]
        )
        listed.cache_control.no_cache = True
        return listed
    if name == archive:
        return Response(content, mimetype="application/zip")
    media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/zip")
    file = send_from_directory(
        app_folder.resolve() / "engine", f"{name}.gz", mimetype=media_type, max_age=_FOR_EVER
    )
    file.content_encoding = "gzip"
    return file
