"""Tells the requests that come through the tunnel of `serve --share` from all others, by their port."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import NotFound
from werkzeug.middleware.proxy_fix import ProxyFix

from tableside.settings import Settings

PRIVATE_PATH = "metrics"


def behind_tunnel(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    if not (settings.shared_url and settings.tunnel_port):
        return app
    forwarded = ProxyFix(app, x_for=1, x_proto=0)
    port, public = str(settings.tunnel_port), urlsplit(settings.shared_url)

    def by_port(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # gunicorn takes this from the socket, and not from anything that a client sends.
        if environ["SERVER_PORT"] != port:
            return app(environ, start_response)
        if environ["PATH_INFO"].strip("/") == PRIVATE_PATH:
            return NotFound()(environ, start_response)
        environ.update({"HTTP_HOST": public.netloc, "wsgi.url_scheme": public.scheme})
        return forwarded(environ, start_response)

    return by_port
