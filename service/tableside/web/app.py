"""Puts the Flask app together."""

from wsgiref.types import WSGIApplication

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter

from tableside.network.base_path import under_base_path
from tableside.network.tunnel import behind_tunnel
from tableside.web import problems, pwa, request_hooks
from tableside.web.operation import ROUTES
from tableside.web.reference.routes import routes as reference
from tableside.web.runtime import Runtime


class _Id(BaseConverter):
    regex = "[A-Za-z0-9_-]{1,64}"


class _Code(BaseConverter):
    """Whatever was pasted along with it, slashes and line ends too."""

    regex = "(?s:.+)"
    part_isolating = False


def create_app(runtime: Runtime) -> Flask:
    app, features = Flask(__name__, static_folder=None), runtime.database.features
    app.url_map.converters |= {"id": _Id, "code": _Code}
    app.url_map.merge_slashes = False
    for group in (*features[ROUTES], reference):
        group.register(app, runtime)
    pwa.register(app, runtime)
    problems.register(app, features)
    request_hooks.register(app, runtime.metrics)

    wrapped: WSGIApplication = under_base_path(app.wsgi_app, runtime.settings)
    if proxies := runtime.settings.trusted_proxies:
        wrapped = ProxyFix(wrapped, x_for=proxies, x_proto=proxies)
    app.wsgi_app = behind_tunnel(wrapped, runtime.settings)  # type: ignore[method-assign, assignment]
    return app
