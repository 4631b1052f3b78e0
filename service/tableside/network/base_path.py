"""Serves everything under the path of the public URL, whether the proxy strips that path or passes it on."""

from collections.abc import Callable, Iterable
from urllib.parse import unquote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.utils import redirect

from tableside.settings import Settings


def under_base_path(app: WSGIApplication, settings: Settings) -> Callable[..., Iterable[bytes]]:
    if not settings.base_path:
        return app
    prefix = unquote(settings.base_path, "latin-1")  # As WSGI spells paths.
    # Under /games, a request for /games/kraby/cover.png has been stripped already.
    namesakes = {
        f"/{file.relative_to(settings.pwa_dir).as_posix()}"
        for file in (settings.pwa_dir / prefix.lstrip("/")).rglob("*")
    }

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if path == prefix:
            # Without its slash, the page would be outside the service worker's scope.
            return redirect(f"{settings.base_path}/", 308)(environ, start_response)
        if path.startswith(f"{prefix}/") and path not in namesakes:
            environ["PATH_INFO"] = path.removeprefix(prefix)
        environ["SCRIPT_NAME"] = prefix
        return app(environ, start_response)

    return mounted
